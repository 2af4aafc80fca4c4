#include "Generate.h"
#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"
#include "content/CoreComponents.h"
#include "content/timelines/Elements.h"
#include "core/Text.h"

#include <set>

namespace lapidary {

namespace {

using Forms = std::vector<const Schema*>;

std::string typeText(const Schema& declared);

std::string boundsText(const Schema& number)
{
    return number.high < 1e6 && number.low > -1e6
               ? ", " + numberText(number.low) + " to " + numberText(number.high)
               : "";
}

std::string formText(const Schema& form)
{
    constexpr std::array names{"any", "", "boolean", "integer", "number", "text", "list", "object"};
    std::vector<std::string> choices;
    for (const std::string& choice : form.choices)
        choices.push_back('`' + choice + '`');
    if (!choices.empty())
        return joined(choices, ", ");
    if (form.entries.empty())
        return names[static_cast<std::size_t>(form.kind)] + boundsText(form);
    const std::string entry = typeText(form.entries.front());
    if (form.kind == Schema::Kind::Object)
        return "by name: " + entry;
    return (form.minEntries > 1 ? "list of " + std::to_string(form.minEntries) + ": " : "list: ") + entry;
}

std::string typeText(const Schema& declared)
{
    if (!declared.typeName.empty()) {
        const bool hasObject = declared.kind == Schema::Kind::Text && !declared.others.empty() &&
                               !declared.others.front().members.empty();
        return declared.typeName + (declared.entries.empty() ? "" : boundsText(declared.entries.front())) +
               (hasObject ? ", or object" : "");
    }
    std::vector forms{formText(declared)};
    for (const Schema& other : declared.others) {
        if (other.kind != Schema::Kind::Null && std::ranges::count(forms, formText(other)) == 0)
            forms.push_back(formText(other));
    }
    return joined(forms, ", or ");
}

std::string defaultText(const Schema& member)
{
    const Value& value = member.fallback;
    if (!member.defaultText.empty() || value.isNothing() || std::abs(value.number()) >= 1e6)
        return member.defaultText;
    if (value.as<std::string>())
        return value.text().empty() ? "" : '`' + value.text() + '`';
    const std::string json = jsonOfValue(value);
    return json == "[]" || json == "[0, 0, 0]" ? "" : json;
}

class KeyTables {
public:
    /// One table of the keys of an object's forms, and then a table for each object inside it.
    std::string of(const Forms& forms, const std::string& path)
    {
        std::string table = "\n| Key | Type | Default | Meaning |\n|---|---|---|---|\n";
        std::string inner;
        std::set<std::string> listed;
        for (const Schema* form : forms) {
            for (const Schema& member : form->members) {
                if (!listed.insert(member.name).second)
                    continue;
                const auto isNeededBy = [&member](const Schema* one) {
                    return one->member(member.name) != nullptr && one->member(member.name)->required;
                };
                const std::string bold = std::ranges::all_of(forms, isNeededBy) ? "**" : "";
                table += "| " + bold + '`' + member.name + '`' + bold + " | " + typeText(member) + " | " +
                         defaultText(member) + " | " + member.description + " |\n";
                inner += inside(member, (path.empty() ? "" : path + '.') + member.name);
            }
        }
        return table + inner;
    }

private:
    std::string inside(const Schema& declared, const std::string& path)
    {
        // Components have pages of their own.
        if (isAmong(declared.typeName, " vector colour keyframe components elementComponents ") ||
            (declared.link && !m_linked.insert(declared.typeName).second))
            return {};
        const Schema& first = declared.resolved();
        Forms objects;
        if (!first.members.empty())
            objects.push_back(&first);
        for (const Schema& other : first.others) {
            if (!other.members.empty())
                objects.push_back(&other);
        }
        const std::string place = declared.link ? declared.typeName : path;
        if (!objects.empty())
            return "\nIn `" + place + "`:\n" + of(objects, place);
        return first.entries.empty() ? ""
                                     : inside(first.entries.front(),
                                              place + (first.kind == Schema::Kind::List ? "[]" : ".NAME"));
    }

    std::set<std::string> m_linked;
};

std::string sectionsOf(std::span<const ValueType> components)
{
    std::string text;
    for (const ValueType& component : components) {
        const Schema fields = schema::ofType(component, component.initial);
        text +=
            "\n## " + component.name + "\n\n" + component.description + '\n' + KeyTables().of({&fields}, "");
    }
    return text;
}

} // namespace

std::string filesReference()
{
    std::string text;
    KeyTables tables;
    for (const FileKind* kind : fileKinds()) {
        text += "\n## " + (kind->folder.empty() ? kind->name + ".json" : kind->folder + '/') + "\n\n" +
                kind->description + '\n' + tables.of({&kind->schema}, "");
    }
    return text;
}

std::string componentsReference()
{
    return sectionsOf(engineComponentTypes());
}

std::string elementsReference()
{
    return sectionsOf(elementTypes());
}

} // namespace lapidary
