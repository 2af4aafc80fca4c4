#pragma once

#include "authoring/data/JsonForm.h"
#include "authoring/data/TextEditor.h"
#include "authoring/document/Selection.h"

namespace lapidary {

/// The entries of a file such as blocks.json, as a list: selecting, adding, copying, reordering and removing
/// them.
class EntryList {
public:
    /// The editor and its parsed text must outlive it. `sort` is the kind of the file, and the key of its
    /// entries.
    EntryList(TextEditor& editor, const std::optional<JsonText>& json, std::string sort,
              JsonForm::Change change)
        : m_editor(editor), m_json(json), m_sort(std::move(sort)), m_change(std::move(change))
    {
    }

    /// The key or the place of an entry.
    [[nodiscard]] static std::string keyOf(const JsonValue& entries, std::size_t index);
    /// Those that are selected, in the order of the file.
    [[nodiscard]] std::vector<std::string> selected() const;
    void selectOnly(std::string key);
    /// Call it when the text has changed.
    void follow();
    /// Adds the rows and the commands. `blank` is the JSON of a new entry while there is none to copy.
    void describe(Panels& panels, const std::string& blank);

    /// The one that is previewed.
    std::string chosen;

private:
    /// By their keys, which are empty in a list.
    using Sources = std::vector<std::pair<std::string, std::string>>;

    [[nodiscard]] const JsonValue* entries() const { return m_json ? m_json->find({m_sort}) : nullptr; }
    [[nodiscard]] ListRow rowOf(std::size_t index);
    [[nodiscard]] Sources selectedSources() const;
    /// Adds entries under keys that are free, and selects them.
    void insert(const std::string& name, const Sources& sources);
    void askForEntry(const std::string& json);

    TextEditor& m_editor;
    const std::optional<JsonText>& m_json;
    std::string m_sort;
    JsonForm::Change m_change;
    Selection<std::string> m_others;
};

} // namespace lapidary
