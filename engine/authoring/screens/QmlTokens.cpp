#include "authoring/screens/QmlTokens.h"

#include "core/Text.h"
#include "formats/tiled/JsonVocabulary.h"

#include <algorithm>

namespace lapidary {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isWordLetter(char letter)
{
    return isNameLetter(letter) || letter == '$' || static_cast<unsigned char>(letter) >= 0x80;
}

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

class Scanner {
public:
    Scanner(std::string_view text, const std::string& file) : m_text(text), m_file(file) {}

    /// On a fault, `tokens` keeps those before it, and `begin` is where the faulty one starts.
    void scan(std::vector<QmlToken>& tokens, std::size_t& begin)
    {
        while (tokens.empty() || tokens.back().kind != QmlToken::Kind::End) {
            QmlToken token;
            token.breakBefore = skipBlanks();
            token.begin = begin = m_at;
            token.line = lineHere();
            token.kind = skipToken(!tokens.empty() && tokens.back().endsOperand(), 0);
            token.text = m_text.substr(token.begin, m_at - token.begin);
            tokens.push_back(token);
        }
    }

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }

    int lineHere()
    {
        m_line += static_cast<int>(std::ranges::count(m_text.substr(m_counted, m_at - m_counted), '\n'));
        m_counted = m_at;
        return m_line;
    }

    [[noreturn]] void fail(const std::string& cause) const
    {
        throw Error(m_file, m_line, cause, Diagnostic::Code::Syntax);
    }

    /// Returns where the first line among them ends.
    std::size_t skipBlanks()
    {
        std::size_t lineEnd = nowhere;
        for (;;) {
            if (peek() == '/' && peek(1) == '/') {
                m_at = std::min(m_text.find('\n', m_at), m_text.size());
            } else if (peek() == '/' && peek(1) == '*') {
                lineHere();
                const std::size_t end = m_text.find("*/", m_at + 2);
                if (end == nowhere)
                    fail("a comment is not closed");
                m_at = end + 2;
            } else if (peek() == ' ' || (peek() >= '\t' && peek() <= '\r')) {
                lineEnd = peek() == '\n' ? std::min(lineEnd, m_at) : lineEnd;
                ++m_at;
            } else {
                return lineEnd;
            }
        }
    }

    QmlToken::Kind skipToken(bool afterOperand, int depth)
    {
        if (m_at == m_text.size())
            return QmlToken::Kind::End;
        const char first = peek();
        if (first == '"' || first == '\'' || first == '`' || (first == '/' && !afterOperand)) {
            skipQuoted(depth);
            return QmlToken::Kind::Literal;
        }
        const bool isNumber = isDigit(first) || (first == '.' && isDigit(peek(1)));
        if (!isNumber && !isWordLetter(first)) {
            m_at += (first == '+' || first == '-') && peek(1) == first ? 2 : 1;
            return QmlToken::Kind::Sign;
        }
        while (isWordLetter(peek()) || (isNumber && peek() == '.'))
            ++m_at;
        return isNumber ? QmlToken::Kind::Literal : QmlToken::Kind::Name;
    }

    /// Skips a string, a template or a regular expression.
    void skipQuoted(int depth)
    {
        const char quote = m_text[m_at++];
        for (bool inClass = false; peek() != quote || inClass;) {
            if (m_at >= m_text.size() || (quote == '/' && peek() == '\n'))
                fail(quote == '/' ? "a regular expression is not closed" : "a text is not closed");
            inClass = quote == '/' && (peek() == '[' || (inClass && peek() != ']'));
            if (quote == '`' && peek() == '$' && peek(1) == '{')
                skipSubstitution(depth + 1);
            else
                m_at += peek() == '\\' ? 2 : 1;
        }
        ++m_at;
    }

    void skipSubstitution(int depth)
    {
        constexpr int deepest = 32;
        m_at += 2;
        QmlToken last;
        for (int open = 1; open > 0;
             open += static_cast<int>(last.is("{")) - static_cast<int>(last.is("}"))) {
            skipBlanks();
            const std::size_t begin = m_at;
            if (depth > deepest || m_at == m_text.size())
                fail("a text is not closed, or is nested too deeply");
            last.kind = skipToken(last.endsOperand(), depth);
            last.text = m_text.substr(begin, m_at - begin);
        }
    }

    std::string_view m_text;
    const std::string& m_file;
    std::size_t m_at = 0;
    std::size_t m_counted = 0;
    int m_line = 1;
};

} // namespace

bool QmlToken::endsOperand() const
{
    if (kind == Kind::Name)
        return !isAmong(text, " return typeof case else in instanceof new delete do as ");
    return kind == Kind::Literal || is(")") || is("]") || is("}") || is("++") || is("--");
}

std::vector<QmlToken> qmlTokens(std::string_view text, const std::string& file)
{
    std::vector<QmlToken> tokens;
    std::size_t begin = 0;
    Scanner(text, file).scan(tokens, begin);
    return tokens;
}

std::vector<QmlToken> lenientQmlTokens(std::string_view text)
{
    const std::string file;
    std::vector<QmlToken> tokens;
    std::size_t begin = 0;
    try {
        Scanner(text, file).scan(tokens, begin);
    } catch (const Error&) {
        const int line = tokens.empty() ? 1 : tokens.back().line;
        if ((tokens.empty() || begin >= tokens.back().end()) && (text[begin] == '"' || text[begin] == '\''))
            tokens.push_back({QmlToken::Kind::Literal, text.substr(begin), begin, line});
        tokens.push_back({QmlToken::Kind::End, {}, text.size(), line});
    }
    return tokens;
}

} // namespace lapidary
