#include "authoring/screens/QmlQueries.h"

#include "core/Text.h"

#include <algorithm>

namespace lapidary {

std::vector<std::string> QmlQueries::imports() const
{
    std::vector<std::string> modules;
    for (std::size_t index = 0; index < m_tokens.size(); ++index) {
        if (!at(index).is("import") || at(index + 1).kind != QmlToken::Kind::Name)
            continue;
        std::string& module = modules.emplace_back(at(++index).text);
        for (; at(index + 1).is(".") && at(index + 2).kind == QmlToken::Kind::Name; index += 2)
            module += '.' + std::string(at(index + 2).text);
    }
    return modules;
}

bool QmlQueries::instantiates(std::string_view type) const
{
    return std::ranges::adjacent_find(m_tokens, [type](const QmlToken& name, const QmlToken& next) {
               return name.is(type) && next.is("{");
           }) != m_tokens.end();
}

std::vector<QmlQueries::Binding> QmlQueries::bindings() const
{
    std::vector<Binding> found;
    // For each open brace: the name before it, which is a type if the brace opens an object.
    std::vector<std::string_view> open;
    for (std::size_t index = 1; index < m_tokens.size(); ++index) {
        const QmlToken& before = at(index - 1);
        if (at(index).is("{")) {
            open.push_back(before.kind == QmlToken::Kind::Name ? before.text : std::string_view());
        } else if (at(index).is("}") && !open.empty()) {
            open.pop_back();
        } else if (at(index).is(":") && before.kind == QmlToken::Kind::Name && !open.empty()) {
            const QmlToken& after = at(index + 2);
            const bool isAlone =
                after.is(";") || after.is("}") || (after.startsLine() && after.kind != QmlToken::Kind::Sign);
            found.push_back({open.back(), before.text, at(index + 1), isAlone});
        }
    }
    return found;
}

std::vector<QmlToken> QmlQueries::firstArguments(std::string_view object, std::string_view method) const
{
    std::vector<QmlToken> found;
    for (std::size_t index = 0; index < m_tokens.size(); ++index) {
        const bool calls = at(index).is(object) && at(index + 1).is(".") && at(index + 2).is(method) &&
                           at(index + 3).is("(");
        if (calls && at(index + 4).kind == QmlToken::Kind::Literal &&
            (at(index + 5).is(",") || at(index + 5).is(")")))
            found.push_back(at(index + 4));
    }
    return found;
}

std::string_view QmlQueries::ownerAtEnd() const
{
    const std::size_t count = m_tokens.size();
    return count >= 3 && at(count - 2).is(".") && at(count - 3).kind == QmlToken::Kind::Name
               ? at(count - 3).text
               : std::string_view();
}

std::string nameInLiteral(const QmlToken& token)
{
    const std::string_view text = token.text;
    if (token.kind != QmlToken::Kind::Literal || text.size() < 2 || text.front() != text.back() ||
        (text.front() != '"' && text.front() != '\''))
        return {};
    const std::string_view name = text.substr(1, text.size() - 2);
    return std::ranges::all_of(name, isNameLetter) ? std::string(name) : std::string();
}

} // namespace lapidary
