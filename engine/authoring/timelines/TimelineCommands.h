#pragma once

#include "authoring/timelines/ActorTool.h"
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
                     ActorTool& world, TimelinePlayback& playback)
        : m_context(context), m_state(state), m_sheet(sheet), m_frames(frames), m_world(world),
          m_playback(playback)
    {
    }

    void describe(Panels& panels);
    /// Without a `subject`, it asks for one if that kind of element needs it.
    void addElement(ElementKind kind, const std::string& subject = {}, const std::optional<Vec2>& at = {});

    /// Where the pointer is on the canvas, if it is there. Elements are pasted at it.
    std::optional<Vec2> pointer;

private:
    void addEditCommands(Panels& panels);
    void addAddCommands(Panels& panels);
    void addTimeCommands(Panels& panels);
    void askForSubject(ElementKind kind, const std::string& field);
    void addElementCommands(Panels& panels);
    /// Adds elements from their texts, and selects them. `at` is a point of the canvas.
    void addCopies(const std::string& name, const std::vector<std::string>& sources,
                   const std::optional<Vec2>& at);
    /// Moves an element without a path to a point. `shifts` keeps how far the first of each kind has moved,
    /// for the rest.
    void moveTo(TimelineContents& contents, std::size_t index, const Vec2& at,
                std::map<std::string, Vec3>& shifts);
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
    TimelinePlayback& m_playback;
};

} // namespace lapidary
