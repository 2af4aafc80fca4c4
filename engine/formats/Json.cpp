#include "formats/Json.h"

#include "core/Error.h"
#include "core/Text.h"
#include "core/Unicode.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lapidary {
namespace {

class Parser {
public:
    Parser(std::string_view text, const std::string& file, std::size_t valueLimit)
        : m_maxValues(valueLimit), m_size(text.size()), m_rest(text), m_file(file)
    {
    }

    JsonValue document()
    {
        JsonValue root = value(0);
        skipBlanks();
        if (!m_rest.empty())
            failExpecting("the end of the file");
        return root;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const
    {
        throw Error(m_file, m_line, cause, Diagnostic::Code::Syntax);
    }

    [[noreturn]] void failExpecting(const std::string& wanted) const
    {
        const std::string_view next = word().empty() ? m_rest.substr(0, 1) : word();
        fail("expected " + wanted + ", but found " +
             (m_rest.empty() ? "the end of the file" : inQuotes(next)));
    }

    /// The text up to the next blank or punctuation.
    [[nodiscard]] std::string_view word() const
    {
        return m_rest.substr(0, m_rest.find_first_of(" \t\n,:[]{}\"/"));
    }

    void skip(std::size_t length)
    {
        const std::string_view skipped = m_rest.substr(0, length);
        m_line += static_cast<int>(std::ranges::count(skipped, '\n'));
        m_rest.remove_prefix(skipped.size());
    }

    void skipBlanks()
    {
        for (;;) {
            skip(m_rest.find_first_not_of(" \t\n"));
            if (m_rest.starts_with("//")) {
                skip(m_rest.find('\n'));
            } else if (m_rest.starts_with("/*")) {
                const std::size_t end = m_rest.find("*/", 2);
                if (end == std::string_view::npos)
                    fail("this comment is never closed");
                skip(end + 2);
            } else {
                return;
            }
        }
    }

    bool accept(char sign)
    {
        skipBlanks();
        if (!m_rest.starts_with(sign))
            return false;
        skip(1);
        return true;
    }

    JsonValue value(int depth)
    {
        skipBlanks();
        if (depth > maxJsonDepth)
            fail("values are nested deeper than the limit of " + std::to_string(maxJsonDepth));
        if (++m_count > m_maxValues)
            fail("the file holds more than the limit of " + std::to_string(m_maxValues) + " values");

        JsonValue result;
        result.line = m_line;
        result.begin = m_size - m_rest.size();
        if (accept('{')) {
            result.kind = JsonValue::Kind::Object;
            children(result, '}', [&] { return member(depth + 1); });
        } else if (accept('[')) {
            result.kind = JsonValue::Kind::Array;
            children(result, ']', [&] { return value(depth + 1); });
        } else if (accept('"')) {
            result.kind = JsonValue::Kind::String;
            result.text = string();
        } else {
            literal(result);
        }
        result.end = m_size - m_rest.size();
        return result;
    }

    template <typename Read>
    void children(JsonValue& parent, char closing, Read read)
    {
        while (!accept(closing)) {
            parent.children.push_back(read());
            if (accept(','))
                continue;
            if (!accept(closing))
                failExpecting(std::string("\",\" or \"") + closing + '"');
            return;
        }
    }

    JsonValue member(int depth)
    {
        if (!accept('"'))
            failExpecting("a name in double quotes");
        const int line = m_line;
        std::string key = string();
        if (!accept(':'))
            failExpecting("\":\"");
        JsonValue result = value(depth);
        result.key = std::move(key);
        result.line = line;
        return result;
    }

    void literal(JsonValue& result)
    {
        const std::string_view text = word();
        const std::string lower = lowerCase(text);
        if (lower == "true" || lower == "false") {
            result.kind = JsonValue::Kind::Boolean;
            result.boolean = lower == "true";
        } else if (lower != "null") {
            result.kind = JsonValue::Kind::Number;
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), result.number);
            if (error == std::errc::result_out_of_range)
                fail(inQuotes(text) + " is out of the range of numbers");
            if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(result.number))
                failExpecting("a value");
        }
        skip(text.size());
    }

    /// Starts after the opening quote.
    std::string string()
    {
        std::string text;
        for (;;) {
            if (m_rest.empty() || m_rest.front() == '\n')
                fail("this text has no closing quote");
            const char letter = m_rest.front();
            m_rest.remove_prefix(1);
            if (letter == '"')
                return text;
            if (letter == '\\')
                text += escape();
            else
                text += letter;
        }
    }

    std::string escape()
    {
        constexpr std::string_view names = "\"\\/bfnrt";
        constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
        if (const std::size_t index = m_rest.empty() ? names.size() : names.find(m_rest.front());
            index < names.size()) {
            m_rest.remove_prefix(1);
            return {meanings[index]};
        }
        if (!m_rest.starts_with('u'))
            fail(R"(this backslash starts no escape; write \\ for a backslash, and / in paths)");
        std::u16string units(1, codeUnit());
        // A character may be written as a surrogate pair.
        if (!utf8FromUtf16(units) && m_rest.starts_with("\\u")) {
            m_rest.remove_prefix(1);
            units += codeUnit();
        }
        const std::optional character = utf8FromUtf16(units);
        if (!character)
            fail("this \\u escape is half of a character");
        return *character;
    }

    /// Starts at the `u`.
    char16_t codeUnit()
    {
        const std::string_view digits = m_rest.substr(1, 4);
        unsigned code = 0;
        if (digits.size() < 4 ||
            std::from_chars(digits.data(), digits.data() + 4, code, 16).ptr != digits.data() + 4)
            fail("\\u needs four hexadecimal digits");
        m_rest.remove_prefix(5);
        return static_cast<char16_t>(code);
    }

    std::size_t m_maxValues;
    std::size_t m_size;
    std::string_view m_rest;
    const std::string& m_file;
    int m_line = 1;
    std::size_t m_count = 0;
};

} // namespace

JsonValue parseJson(std::string_view bytes, const std::string& file, std::size_t valueLimit)
{
    const std::string text = decodeText(bytes, file);
    return Parser(text, file, valueLimit).document();
}

std::string jsonString(std::string_view text)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ')
            quoted += {'\\', 'u', '0', '0', digits[code >> 4U], digits[code & 15U]};
        else if (letter == '"' || letter == '\\')
            quoted += {'\\', letter};
        else
            quoted += letter;
    }
    return quoted + '"';
}

} // namespace lapidary
