#include "editor/Shortcuts.h"

#include "authoring/document/Forms.h"
#include "core/Files.h"
#include "formats/JsonText.h"
#include <QKeySequence>

namespace lapidary {
namespace {

TextFile textOfShortcuts(const std::filesystem::path& file)
{
    return {file, bytesOnDisk(file).value_or("{\n}\n")};
}

QKeySequence sequenceOf(const std::string& keys)
{
    return {QString::fromStdString(keys), QKeySequence::PortableText};
}

/// Takes some keys from the other commands that have them. Returns the titles of those.
std::vector<std::string> takeFromOthers(Shortcuts& shortcuts, const std::vector<EditorCommand>& commands,
                                        const std::string& id, const std::string& keys)
{
    std::vector<std::string> titles;
    for (const EditorCommand& other : commands) {
        std::vector rest = splitWords(other.shortcut);
        if (other.id == id || std::erase_if(rest, [&](const std::string& one) {
                                  return sequenceOf(one) == sequenceOf(keys);
                              }) == 0)
            continue;
        shortcuts.set(other.id, joined(rest, " "));
        titles.push_back(other.title);
    }
    return titles;
}

} // namespace

Shortcuts::Shortcuts(std::filesystem::path file) : m_file(std::move(file))
{
    read();
}

void Shortcuts::read()
{
    if (m_file.empty())
        return;
    m_keys.clear();
    m_faults.clear();
    try {
        const JsonText json(textOfShortcuts(m_file).text(), pathText(m_file));
        if (json.root().kind != JsonValue::Kind::Object)
            throw Error(pathText(m_file), json.root().line, "must hold an object of command ids and keys");
        for (const JsonValue& entry : json.root().children) {
            const auto isKey = [](const std::string& keys) {
                return sequenceOf(keys).count() == 1 && sequenceOf(keys)[0].key() != Qt::Key_unknown;
            };
            if (entry.kind == JsonValue::Kind::String && std::ranges::all_of(splitWords(entry.text), isKey))
                m_keys[entry.key] = entry.text;
            else
                m_faults.push_back(errorAt(pathText(m_file), entry.line,
                                           inQuotes(entry.key) + R"( must be keys, such as "Ctrl+Shift+D")")
                                       .asWarning());
        }
    } catch (const Error& error) {
        std::ranges::transform(error.diagnostics(), std::back_inserter(m_faults), &Diagnostic::asWarning);
    }
}

void Shortcuts::apply(std::span<EditorCommand> commands) const
{
    for (EditorCommand& command : commands) {
        if (const auto own = m_keys.find(command.id); own != m_keys.end())
            command.shortcut = own->second;
    }
}

void Shortcuts::set(const std::string& id, const std::optional<std::string>& keys)
{
    if (m_file.empty())
        return keys ? void(m_keys[id] = *keys) : void(m_keys.erase(id));
    const TextFile file = textOfShortcuts(m_file);
    JsonText json(file.text(), pathText(m_file));
    if (json.root().kind != JsonValue::Kind::Object)
        throw Error(m_faults);
    keys ? json.set({id}, jsonString(*keys)) : json.remove({id});
    static_cast<void>(applyChanges({{m_file, file.bytesOf(json.text())}}));
    read();
}

Question shortcutsDialog(Shortcuts& shortcuts, const std::function<std::vector<EditorCommand>()>& commands,
                         const std::function<void(const std::string&)>& tell)
{
    const auto form = [&shortcuts, commands, tell, wanted = std::make_shared<std::string>()] {
        Fields fields{textField("Search", *wanted, [wanted](const std::string& text) { *wanted = text; })};
        fields.front().isLive = true;
        std::vector all = commands();
        std::ranges::stable_sort(all, {}, &EditorCommand::menu);
        std::string menu;
        for (const EditorCommand& command : all) {
            if (foldCase(command.menu + ' ' + command.title + ' ' + command.shortcut)
                    .find(foldCase(*wanted)) == std::string::npos)
                continue;
            if (std::exchange(menu, command.menu) != command.menu)
                fields.push_back(headingField(menu));
            const SetText set = [&shortcuts, commands, tell, id = command.id](const std::string& keys) {
                if (const std::vector losers = takeFromOthers(shortcuts, commands(), id, keys);
                    !losers.empty())
                    tell(keys + " was taken from: " + joined(losers, ", "));
                shortcuts.set(id, keys);
            };
            fields.push_back({FormField::Kind::Shortcut, command.title, command.shortcut, set, command.id});
            if (shortcuts.isChanged(command.id))
                fields.back().reset = [&shortcuts, id = command.id] { shortcuts.set(id, std::nullopt); };
        }
        return fields;
    };
    return {"Shortcuts",
            "Click a command's keys, and press others. These are the commands of the document in front.",
            {},
            form,
            0.48};
}

} // namespace lapidary
