#pragma once

#include "authoring/timelines/ActorTool.h"
#include "authoring/timelines/FrameTool.h"
#include "authoring/timelines/Sheet.h"

namespace lapidary {

/// Adds elements to a timeline: new ones of each kind, and copies.
class ElementAdder {
public:
    /// All must outlive it.
    ElementAdder(EditorContext& context, TimelineEditState& state, Sheet& sheet, const FrameTool& frames,
                 ActorTool& world)
        : m_context(context), m_state(state), m_sheet(sheet), m_frames(frames), m_world(world)
    {
    }

    /// Adds a command for each kind.
    void addCommands(Panels& panels);
    /// Without a `subject`, it asks for one if that kind of element needs it.
    void addElement(ElementKind kind, const std::string& subject = {}, const std::optional<Vec2>& at = {});
    /// Adds elements from their texts, and selects them. `at` is a point of the canvas.
    void addCopies(const std::string& name, const std::vector<std::string>& sources,
                   const std::optional<Vec2>& at);

private:
    void askForSubject(ElementKind kind, const std::string& field);
    /// Moves an element without a path to a point. `shifts` keeps how far the first of each kind has moved,
    /// for the rest.
    void moveTo(TimelineContents& contents, std::size_t index, const Vec2& at,
                std::map<std::string, Vec3>& shifts);

    EditorContext& m_context;
    TimelineEditState& m_state;
    Sheet& m_sheet;
    const FrameTool& m_frames;
    ActorTool& m_world;
};

} // namespace lapidary
