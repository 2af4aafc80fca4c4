#include "authoring/screens/QmlIds.h"

#include "authoring/screens/QmlTokens.h"
#include "core/Error.h"
#include "core/Text.h"

namespace lapidary {
namespace {

constexpr auto wordsBeforeNames =
    " return typeof in of case new else void delete instanceof let const var throw do ";

bool isUse(std::span<const QmlToken> tokens, std::size_t index)
{
    if (tokens[index].kind != QmlToken::Kind::Name)
        return false;
    if (index == 0)
        return true;
    const QmlToken& before = tokens[index - 1];
    const bool isSpread = index > 1 && tokens[index - 2].is(".");
    if (before.is("."))
        return isSpread;
    if (tokens[index + 1].is(":") && (before.is("{") || before.is(",") || before.is(";")))
        return false;
    return before.kind != QmlToken::Kind::Name || tokens[index].startsLine() ||
           isAmong(before.text, wordsBeforeNames);
}

/// Adds the uses in some code that starts at an offset, with those within the `${ }` of its strings.
void addUses(std::string_view code, std::size_t offset, std::vector<NameUse>& uses)
{
    const std::vector tokens = lenientQmlTokens(code);
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        const QmlToken& token = tokens[index];
        if (isUse(tokens, index))
            uses.push_back({std::string(token.text), offset + token.begin});
        for (std::size_t at = token.text.starts_with('`') ? token.text.find("${") : std::string::npos;
             at != std::string::npos; at = token.text.find("${", at + 2))
            addUses(token.text.substr(at + 2, token.text.find('}', at) - at - 2),
                    offset + token.begin + at + 2, uses);
    }
}

/// Whether a name is part of an object's declaration, and not of the code in it.
bool isDeclarative(const QmlOutline::Object& object, const NameUse& use)
{
    const auto isNamed = [&](const QmlOutline::Binding& binding) {
        // In PropertyChanges, `bar.color:` starts with an id.
        if (object.bareType() == "PropertyChanges" && binding.name.starts_with(use.name + '.') &&
            !object.find("target"))
            return false;
        return use.begin >= binding.begin &&
               use.begin < (binding.name == "id" ? binding.end : binding.valueBegin);
    };
    return std::ranges::any_of(object.bindings, isNamed) ||
           std::ranges::count(object.groups, use.begin, &QmlOutline::Span::begin) > 0;
}

bool startsComponent(const QmlText& qml, std::size_t index)
{
    const QmlOutline::Object& object = qml[index];
    if (!object.parent || object.holder.starts_with("component "))
        return true;
    if (object.holder.empty())
        return isAmong(qml[*object.parent].bareType(), " Repeater Component Instantiator EntityRepeater ");
    return isAmong(object.holder, " delegate sourceComponent header footer highlight ");
}

/// The uses of these names that no id in reach answers to.
std::vector<NameUse> danglingUses(const QmlText& qml, const std::map<std::string, std::size_t>& names)
{
    std::multimap<std::string, std::size_t> scopes;
    for (std::size_t index = 0; index < qml.objects().size(); ++index)
        scopes.emplace(qml[index].valueOf("id"), componentOf(qml, index));
    std::vector uses = nameUses(qml);
    std::erase_if(uses, [&](const NameUse& use) {
        const auto [first, last] = scopes.equal_range(use.name);
        return !names.contains(use.name) || std::any_of(first, last, [&](const auto& scope) {
            return qml.isWithin(use.object, scope.second);
        });
    });
    return uses;
}

std::ptrdiff_t countOuterUses(const QmlText& qml)
{
    const std::map ids = idsOf(qml);
    return std::ranges::count_if(nameUses(qml), [&](const NameUse& use) {
        return ids.contains(use.name) && !qml.isWithin(ids.at(use.name), componentOf(qml, use.object));
    });
}

} // namespace

std::vector<NameUse> nameUses(const QmlText& qml)
{
    std::vector<NameUse> uses;
    addUses(std::string_view(qml.text()).substr(qml[0].begin), qml[0].begin, uses);
    std::size_t object = 0;
    std::size_t next = 1;
    for (NameUse& use : uses) {
        for (; next < qml.objects().size() && qml[next].begin <= use.begin; ++next)
            object = next;
        while (qml[object].end <= use.begin && qml[object].parent)
            object = *qml[object].parent;
        use.object = object;
    }
    std::erase_if(uses, [&](const NameUse& use) { return isDeclarative(qml[use.object], use); });
    return uses;
}

std::map<std::string, std::size_t> idsOf(const QmlText& qml)
{
    std::map<std::string, std::size_t> ids;
    for (std::size_t index = 0; index < qml.objects().size(); ++index) {
        if (qml[index].find("id"))
            ids.try_emplace(qml[index].valueOf("id"), index);
    }
    return ids;
}

std::size_t componentOf(const QmlText& qml, std::size_t object)
{
    while (!startsComponent(qml, object))
        object = *qml[object].parent;
    return object;
}

void renameIds(QmlText& qml, const std::map<std::string, std::string>& names)
{
    std::vector uses = nameUses(qml);
    for (const QmlOutline::Object& object : qml.objects()) {
        if (const QmlOutline::Binding* id = object.find("id"))
            uses.push_back({id->value, id->valueBegin});
    }
    std::ranges::sort(uses, {}, &NameUse::begin);
    std::vector<std::pair<QmlOutline::Span, std::string>> parts;
    for (const NameUse& use : uses) {
        if (names.contains(use.name))
            parts.push_back({{use.begin, use.begin + use.name.size()}, names.at(use.name)});
    }
    qml.rewrite(parts);
}

void checkNewId(const QmlText& qml, const std::string& id)
{
    constexpr auto reserved =
        " as break case catch class const continue debugger default delete do else enum export extends false "
        "finally for function if import in instanceof let new null return static super switch this throw "
        "true try "
        "typeof undefined var void while with yield parent id on property signal readonly required component "
        "pragma "
        "console print gc qsTr eval escape unescape isNaN isFinite parseInt parseFloat ";
    if (id.empty() || !std::ranges::all_of(id, isNameLetter) ||
        (id.front() != '_' && (id.front() < 'a' || id.front() > 'z')))
        throw Error("a name starts with a small letter, and has only letters, digits and underscores");
    if (isAmong(id, reserved))
        throw Error(inQuotes(id) + " is a word of QML's own");
    if (idsOf(qml).contains(id) || std::ranges::count(nameUses(qml), id, &NameUse::name) > 0)
        throw Error(inQuotes(id) + " means something else in this screen already");
}

std::string ensureId(QmlText& qml, std::size_t object)
{
    if (const std::string type = qml[object].bareType(); !qml[object].find("id"))
        qml.set(object, "id",
                qml.freeId(lowerCase(type.substr(0, 1)) + type.substr(1) +
                           (isAmong(type, " Text Switch Component ") ? "Item" : "")));
    return qml[object].valueOf("id");
}

void checkIdsAfterEdit(const QmlText& before, const QmlText& after)
{
    std::map names = idsOf(before);
    names.merge(idsOf(after));
    const std::vector known = danglingUses(before, names);
    const std::vector found = danglingUses(after, names);
    for (const NameUse& use : found) {
        if (std::ranges::count(known, use.name, &NameUse::name) > 0)
            continue;
        const auto user = static_cast<std::size_t>(after.keyOf(use.object));
        throw Error("the " + after[use.object].bareType() +
                    (user < before.objects().size() ? " in line " + std::to_string(before[user].line) : "") +
                    " uses " + inQuotes(use.name) + ", and would lose it");
    }
}

void bindComponentsAfterEdit(const QmlText& before, QmlText& after)
{
    if (after.text().find("pragma ComponentBehavior") != std::string::npos ||
        countOuterUses(after) <= countOuterUses(before))
        return;
    for (std::size_t index = 1; index < after.objects().size(); ++index) {
        const QmlOutline::Object& object = after[index];
        // A bound delegate gets its row only through required properties, and Qt 6.4's loaders refuse a bound
        // component.
        const bool isDelegate = object.holder == "delegate" ||
                                (object.holder.empty() && after[*object.parent].bareType() != "Component");
        if (startsComponent(after, index) && !(isDelegate && object.hasRequired))
            return;
    }
    after.addPragma("pragma ComponentBehavior: Bound");
}

} // namespace lapidary
