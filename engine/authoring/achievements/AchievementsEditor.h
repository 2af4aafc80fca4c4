#pragma once

#include "authoring/data/TextEditor.h"
#include "authoring/document/Forms.h"
#include "formats/JsonText.h"

namespace lapidary {

/// Makes one edit of a text, under a name.
using JsonChange = std::function<void(const std::string& name, const std::function<void(JsonText&)>& edit)>;

/// Adds the fields of a list of criteria, and a way to add to it. The fields outlive the text and the game.
void addCriteriaFields(Fields& form, const JsonText& json, const JsonPath& list, const Game& game,
                       const JsonChange& change);

/// achievements.json: a list or a tree, a form, and the game's own screen with made-up progress.
class AchievementsEditor : public TextEditor {
public:
    AchievementsEditor(EditorContext& context, const std::filesystem::path& path, Revision revision);

    const char* canvas() const override
    {
        return m_json && m_shown != Shown::Text ? "AchievementsCanvas" : "TextCanvas";
    }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    void reveal(int line) override;
    bool adopt(const std::filesystem::path& file) override;
    Playtest playtest() override { return {.achievement = idAt(m_chosen)}; }

private:
    enum class Shown : std::uint8_t { Screen, Details, Text };

    // AchievementsEditor.cpp
    void follow() override;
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
    void listEntries(Panels& panels);
    [[nodiscard]] ListRow rowOf(std::size_t entry, int depth);
    void addCommands(Panels& panels);
    void askForNew(bool asCopy);
    void add(const std::string& name, bool asCopy);
    void remove();
    void setParent(JsonText& text, std::size_t entry, std::optional<std::size_t> parent) const;
    void drop(std::size_t entry, std::size_t target, ListRow::Landing landing);

    // AchievementForms.cpp
    void inspect(Fields& form);
    void inspectReward(Fields& form);
    void inspectScreen(Fields& form);
    void offerIcons(Palette& palette);
    [[nodiscard]] std::vector<std::string> pictures() const;
    /// The picture name of an icon, as a row or a swatch takes it.
    [[nodiscard]] std::string pictureOf(const std::string& icon) const;
    [[nodiscard]] std::string textAt(const JsonPath& path) const;
    /// A setter for the text at a path. An empty text removes the value.
    [[nodiscard]] SetText textSetter(const std::string& label, const JsonPath& path);
    [[nodiscard]] FormField optionalField(FormField field, const JsonPath& path);

    /// The parsed text, or nothing and the syntax error.
    std::optional<JsonText> m_json;
    std::string m_fault;
    /// The index of the selected entry, or nothing for the screen's settings.
    std::optional<std::size_t> m_chosen;
    bool m_asTree = true;
    bool m_picksIcon = false;
    Shown m_shown = Shown::Screen;
    double m_progress = 0.5;
    std::shared_ptr<const Snapshot> m_preview;
    std::string m_toast;
};

} // namespace lapidary
