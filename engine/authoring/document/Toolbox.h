#pragma once

#include "authoring/document/Tool.h"

#include <stdexcept>

namespace lapidary {

/// How a tool shows in the menu and the toolbar. Each class in a Toolbox has one, as its static `info`.
struct ToolInfo {
    /// The id of the command that activates it.
    const char* id;
    const char* title;
    const char* shortcut;
    const char* icon;
    /// For the status bar: how to use it.
    const char* hint;
    bool startsGroup = false;
};

/// The tools of an editor, of which one is active. `Base` is the editor's subclass of Tool.
template <typename Base>
class Toolbox {
public:
    /// The first that is added starts as the active one.
    template <typename Kind, typename State>
    void add(State& state)
    {
        m_entries.push_back({Kind::info, std::make_unique<Kind>(state)});
    }

    [[nodiscard]] Base& current() const { return *m_entries[m_current].tool; }
    [[nodiscard]] const ToolInfo& currentInfo() const { return m_entries[m_current].info; }

    /// Like `take`, but does nothing for an id that it lacks.
    void takeIfKnown(std::string_view id)
    {
        if (std::ranges::count(m_entries, id, [](const Entry& entry) { return entry.info.id; }) > 0)
            take(id);
    }
    void take(std::string_view id)
    {
        const auto found = std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.info.id; });
        if (found == m_entries.end())
            throw std::logic_error("there is no tool " + std::string(id));
        current().deactivate();
        current().cancel();
        m_current = static_cast<std::size_t>(found - m_entries.begin());
        current().activate();
    }

    /// A command for each tool, in a menu.
    void addCommands(Panels& panels, const char* menu)
    {
        for (const Entry& entry : m_entries) {
            const ToolInfo& info = entry.info;
            panels.commands.push_back({info.id, menu, info.title, info.shortcut, info.icon,
                                       [this, id = info.id] { take(id); }, true,
                                       &entry == &m_entries[m_current], info.startsGroup});
        }
    }

private:
    struct Entry {
        ToolInfo info;
        std::unique_ptr<Base> tool;
    };

    std::vector<Entry> m_entries;
    std::size_t m_current = 0;
};

} // namespace lapidary
