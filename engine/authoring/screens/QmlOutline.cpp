#include "authoring/screens/QmlOutline.h"

#include "authoring/screens/QmlTokens.h"
#include "core/Text.h"
#include "formats/tiled/JsonVocabulary.h"

#include <algorithm>

namespace lapidary {
namespace {

using TokenKind = QmlToken::Kind;

bool namesType(const std::string& name)
{
    const char first = name[name.rfind('.') + 1];
    return first >= 'A' && first <= 'Z';
}

class Parser {
public:
    Parser(QmlOutline& outline, std::string_view text, const std::string& file)
        : m_outline(outline), m_text(text), m_file(file), m_tokens(qmlTokens(text, file))
    {
    }

    void readFile()
    {
        while (peek().is("import") || peek().is("pragma"))
            readHeader();
        if (!atObject())
            fail("an object must come here");
        readObject(std::nullopt, {}, 0);
        if (peek().kind != TokenKind::End)
            fail("nothing can follow the root object");
    }

private:
    [[nodiscard]] const QmlToken& peek(std::size_t ahead = 0) const
    {
        return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)];
    }
    [[nodiscard]] const QmlToken& last() const { return m_tokens[m_at - 1]; }
    [[noreturn]] void fail(const std::string& cause) const
    {
        throw Error(m_file, peek().line, cause, Diagnostic::Code::Syntax);
    }

    bool take(std::string_view word)
    {
        const bool found = peek().is(word);
        m_at += found ? 1 : 0;
        return found;
    }

    void expect(std::string_view word)
    {
        if (!take(word))
            fail(inQuotes(word) + " is missing");
    }

    /// Reads a dotted name.
    std::string readName()
    {
        std::string name;
        while (name.empty() || take(".")) {
            if (peek().kind != TokenKind::Name)
                fail(peek().kind == TokenKind::End ? "a brace is not closed" : "a name must come here");
            name += (name.empty() ? "" : ".") + std::string(m_tokens[m_at++].text);
        }
        return name;
    }

    [[nodiscard]] bool atObject(std::size_t ahead = 0) const
    {
        while (peek(ahead).kind == TokenKind::Name && peek(ahead + 1).is("."))
            ahead += 2;
        return peek(ahead).kind == TokenKind::Name && namesType(std::string(peek(ahead).text)) &&
               (peek(ahead + 1).is("{") || peek(ahead + 1).is("on"));
    }

    void readHeader()
    {
        const bool isImport = peek().is("import");
        ++m_at;
        QmlOutline::Import import{peek().kind == TokenKind::Name ? readName() : std::string(peek().text), {}};
        while (!peek().startsLine() && peek().kind != TokenKind::End && !take(";")) {
            if (take("as"))
                import.qualifier = readName();
            else
                ++m_at;
        }
        if (isImport)
            m_outline.imports.push_back(std::move(import));
        m_outline.endOfImports = peek().startsLine() ? peek().breakBefore : last().end();
    }

    /// Skips one token, or all up to the bracket that closes it.
    void skipGroup()
    {
        for (int open = 0;;) {
            if (peek().kind == TokenKind::End)
                fail("a bracket is not closed");
            const QmlToken& token = m_tokens[m_at++];
            open += static_cast<int>(token.is("(") || token.is("[") || token.is("{")) -
                    static_cast<int>(token.is(")") || token.is("]") || token.is("}"));
            if (open <= 0)
                return;
        }
    }

    /// Skips a statement, by the rules of JavaScript's automatic semicolons.
    void skipStatement()
    {
        if (peek().is("}") || peek().is(";"))
            fail("a value is missing");
        if (peek().is("{"))
            return skipGroup();
        for (;;) {
            const bool isHead = peek().is("(") && isAmong(last().text, " if for while ");
            skipGroup();
            if (peek().is(";") && peek(1).is("else"))
                ++m_at;
            if (peek().is(";") || peek().is("}"))
                return;
            const bool goesOn = peek().kind == TokenKind::Sign ||
                                isAmong(peek().text, " else in instanceof as catch finally ");
            // A child can follow a block on its line.
            if ((peek().startsLine() || last().is("}")) && last().endsOperand() && !isHead && !goesOn)
                return;
        }
    }

    [[nodiscard]] QmlOutline::Opening openingHere() const
    {
        if (peek().startsLine())
            return {peek().breakBefore, true, false};
        return {last().end(), false, !last().is("{") && !last().is(";")};
    }

    void readObject(std::optional<std::size_t> parent, std::string holder, int depth)
    {
        const std::size_t index = m_outline.objects.size();
        const QmlToken first = peek();
        const std::string type = readName();
        if (take("on"))
            holder = readName();
        expect("{");
        m_outline.objects.push_back(
            {type, first.begin, 0, first.line, parent, std::move(holder), {}, openingHere()});
        readMembers(index, {}, depth);
        m_outline.objects[index].end = last().end();
        m_outline.objects[index].after = m_outline.objects.size();
    }

    void readMembers(std::size_t owner, const std::string& group, int depth)
    {
        if (depth > QmlOutline::deepest)
            fail("objects are nested more than " + std::to_string(QmlOutline::deepest) + " deep");
        while (!take("}")) {
            if (atObject())
                readObject(owner, group, depth + 1);
            else if (!take(";") && !skipDeclaration(owner, depth))
                readBinding(owner, group, depth);
        }
    }

    /// Skips a declaration that is not a property's.
    bool skipDeclaration(std::size_t owner, int depth)
    {
        if (peek(1).kind != TokenKind::Name)
            return false;
        if (peek().is("function") || peek().is("enum")) {
            while (!peek().is("{"))
                skipGroup();
            skipGroup();
        } else if (take("signal")) {
            readName();
            if (peek().is("("))
                skipGroup();
        } else if (take("component")) {
            const std::string name = readName();
            expect(":");
            readObject(owner, "component " + name, depth + 1);
        } else {
            return false;
        }
        return true;
    }

    /// Returns whether there was the head of a declaration, up to the property's name.
    bool skipPropertyHead()
    {
        const std::size_t start = m_at;
        while (peek(1).kind == TokenKind::Name && isAmong(peek().text, " default required readonly "))
            ++m_at;
        if (peek(1).kind == TokenKind::Name && take("property")) {
            readName();
            if (take("<")) {
                readName();
                expect(">");
            }
        }
        return m_at != start;
    }

    void readValue(std::size_t owner, const std::string& name, int depth)
    {
        if (atObject())
            return readObject(owner, name, depth + 1);
        if (!peek().is("[") || !atObject(1))
            return skipStatement();
        ++m_at;
        while (!take("]")) {
            readObject(owner, name, depth + 1);
            take(",");
        }
    }

    void readBinding(std::size_t owner, const std::string& group, int depth)
    {
        QmlOutline::Binding binding;
        binding.begin = peek().begin;
        const bool isRequired = peek().is("required");
        binding.declares = skipPropertyHead();
        binding.name = group + readName();
        if (!binding.declares && take("{")) {
            readMembers(owner, binding.name + '.', depth + 1);
            return m_outline.objects[owner].groups.push_back({binding.begin, last().end()});
        }
        if (binding.declares) {
            m_outline.objects[owner].declared.push_back(binding.name);
            m_outline.objects[owner].hasRequired |= isRequired;
        }
        if (binding.declares && !peek().is(":")) {
            take(";");
            return noteOpening(owner, true);
        }
        expect(":");
        binding.valueBegin = peek().begin;
        readValue(owner, binding.name, depth);
        binding.value = m_text.substr(binding.valueBegin, last().end() - binding.valueBegin);
        take(";");
        binding.end = last().end();
        if (group.empty() && !binding.value.ends_with('}'))
            noteOpening(owner, binding.declares || binding.name == "id");
        m_outline.objects[owner].bindings.push_back(std::move(binding));
    }

    void noteOpening(std::size_t owner, bool isDeclaration)
    {
        QmlOutline::Object& object = m_outline.objects[owner];
        if (m_outline.objects.size() != owner + 1)
            return;
        if (isDeclaration && object.afterDeclarations.at == object.opening.at)
            object.afterDeclarations = openingHere();
        object.opening = openingHere();
    }

    QmlOutline& m_outline;
    std::string_view m_text;
    const std::string& m_file;
    std::vector<QmlToken> m_tokens;
    std::size_t m_at = 0;
};

} // namespace

const QmlOutline::Binding* QmlOutline::Object::find(std::string_view name) const
{
    const auto found = std::ranges::find(bindings, name, &Binding::name);
    return found == bindings.end() ? nullptr : &*found;
}

std::string QmlOutline::Object::valueOf(std::string_view name) const
{
    const Binding* binding = find(name);
    return binding ? binding->value : "";
}

QmlOutline::QmlOutline(std::string_view text, const std::string& file)
{
    Parser(*this, text, file).readFile();
}

} // namespace lapidary
