#pragma once

#include "authoring/achievements/AchievementsInspector.h"
#include "authoring/document/Selection.h"

namespace lapidary {

/// achievements.json: a list or a tree, a form, and the game's own screen with made-up progress.
class AchievementsEditor : public TextEditor {
public:
    AchievementsEditor(EditorContext& context, const std::filesystem::path& path, Revision revision);

    const char* canvas() const override
    {
        return m_state.json && m_shown != Shown::Text ? "AchievementsCanvas" : "TextCanvas";
    }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    void reveal(int line) override;
    bool adopt(const std::filesystem::path& file, const Vec2& /*at*/) override
    {
        return m_state.setPicture(file);
    }
    Playtest playtest() override { return {.achievement = m_state.idAt(m_state.chosen)}; }

private:
    enum class Shown : std::uint8_t { Screen, Details, Text };

    void follow() override;
    void listEntries(Panels& panels);
    [[nodiscard]] ListRow rowOf(std::size_t entry, int depth);
    void addCommands(Panels& panels);
    void askForNew(bool asCopy);
    /// Adds a copy of `source`, or without one an empty achievement.
    void add(const std::string& name, const std::string& source);
    void addClipboardCommands(Panels& panels);
    [[nodiscard]] Selection<std::size_t> selection() const;
    void remove();
    void drop(std::size_t entry, std::size_t target, ListRow::Landing landing);

    AchievementsEditState m_state{*this};
    AchievementsInspector m_inspector{m_state};
    /// Those that are selected besides the chosen one.
    Selection<std::size_t> m_others;
    bool m_asTree = true;
    Shown m_shown = Shown::Screen;
    double m_progress = 0.5;
    std::shared_ptr<const Snapshot> m_preview;
    std::string m_toast;
};

} // namespace lapidary
