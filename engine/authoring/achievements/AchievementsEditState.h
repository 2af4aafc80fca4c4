#pragma once

#include "authoring/data/TextEditor.h"
#include "authoring/document/Forms.h"
#include "formats/JsonText.h"

namespace lapidary {

/// What the list and the inspector of achievements.json share: the parsed text, the selected entry, and the
/// edits that both make.
class AchievementsEditState {
public:
    /// The editor must outlive it.
    explicit AchievementsEditState(TextEditor& editor) : m_editor(editor) {}

    [[nodiscard]] EditorContext& context() const { return m_editor.context(); }
    [[nodiscard]] const Game& game() const { return m_editor.game(); }

    /// Parses the document's text again. Call it when that has changed.
    void follow();
    void change(const std::string& name, const std::function<void(JsonText&)>& edit);

    [[nodiscard]] std::span<const JsonValue> entries() const;
    [[nodiscard]] static JsonPath pathOf(std::size_t entry)
    {
        return {"achievements", std::to_string(entry)};
    }
    /// The id of an entry, in lower case. Empty for none.
    [[nodiscard]] std::string idAt(std::optional<std::size_t> entry) const;
    /// The parent of each entry. Those in a cycle have none.
    [[nodiscard]] std::vector<std::optional<std::size_t>> parents() const;
    /// Throws Error if that would make a cycle.
    void setParent(JsonText& text, std::size_t entry, std::optional<std::size_t> parent) const;

    [[nodiscard]] std::string textAt(const JsonPath& path) const;
    /// A setter for the text at a path. An empty text removes the value.
    [[nodiscard]] SetText textSetter(const std::string& label, const JsonPath& path);
    /// The picture name of an icon, as a row or a swatch takes it.
    [[nodiscard]] std::string pictureOf(const std::string& icon) const;
    /// Makes a file the selected entry's icon, or else the screen's background. One from outside the game is
    /// copied into it. Returns false if it is no picture.
    bool setPicture(const std::filesystem::path& file);

    /// The parsed text, or nothing and the syntax error.
    std::optional<JsonText> json;
    std::string fault;
    /// The index of the selected entry, or nothing for the screen's settings.
    std::optional<std::size_t> chosen = 0;
    /// Whether the palette of icons is open.
    bool picksIcon = false;

private:
    TextEditor& m_editor;
};

/// The text of a member of an entry, or nothing.
[[nodiscard]] std::string textOfMember(const JsonValue& entry, std::string_view key);

} // namespace lapidary
