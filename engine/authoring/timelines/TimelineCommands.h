#pragma once

#include "authoring/timelines/ActorTool.h"
#include "authoring/timelines/ElementAdder.h"
#include "authoring/timelines/FrameTool.h"
#include "authoring/timelines/Sheet.h"

namespace lapidary {

/// Whether the timeline editor is playing its timeline.
struct TimelinePlayback {
    bool playing = false;
    /// The seconds of the last view.
    std::optional<double> clock;
};

/// The menus Edit, Time, Keys, View and Add of the timeline editor.
class TimelineCommands {
public:
    /// All must outlive it.
    TimelineCommands(EditorContext& context, TimelineEditState& state, Sheet& sheet, FrameTool& frames,
                     ActorTool& world, ElementAdder& adder, TimelinePlayback& playback)
        : m_context(context), m_state(state), m_sheet(sheet), m_frames(frames), m_world(world),
          m_adder(adder), m_playback(playback)
    {
    }

    void describe(Panels& panels);

    /// Where the pointer is on the canvas, if it is there. Elements are pasted at it.
    std::optional<Vec2> pointer;

private:
    void addEditCommands(Panels& panels);
    void addAddCommands(Panels& panels);
    void addTimeCommands(Panels& panels);
    void addElementCommands(Panels& panels);
    [[nodiscard]] std::vector<std::string> selectedSources() const;
    void addMark(const std::string& list);
    void addGuide(const std::string& list, double place);
    void keyChosen();
    void copy();
    void paste();
    void erase();

    void goTo(double seconds);
    void goToKey(bool next);

    EditorContext& m_context;
    TimelineEditState& m_state;
    Sheet& m_sheet;
    FrameTool& m_frames;
    ActorTool& m_world;
    ElementAdder& m_adder;
    TimelinePlayback& m_playback;
};

} // namespace lapidary
