#pragma once

#include "authoring/timelines/FrameTools.h"
#include "authoring/timelines/Sheet.h"
#include "authoring/timelines/WorldTools.h"

namespace lapidary {

/// A timeline: its stage on the canvas, and its tracks on the sheet under that.
class TimelineEditor : public Editor {
public:
    TimelineEditor(Workshop& workshop, const std::filesystem::path& path, Revision revision);

    const char* canvas() const override { return "TimelineCanvas"; }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    Overlay overlay() override;
    Overlay sheet(const Vec2& size) override { return m_sheet.draw(size); }
    void point(const Pointer& pointer) override;
    void steer(const Vec3& way) override { m_world.steer(way); }
    void cancel() override;
    void reveal(int line) override;
    bool adopt(const std::filesystem::path& file) override;
    Playtest playtest() override;
    std::optional<FilmPlan> film() override;

    [[nodiscard]] TimelineDesk& desk() { return m_desk; }
    [[nodiscard]] Sheet& tracks() { return m_sheet; }
    [[nodiscard]] const FrameTools& frames() const { return m_frames; }

protected:
    void follow() override { m_desk.follow(revision()); }

private:
    // TimelineCommands.cpp
    void addEditCommands(Panels& panels);
    void addAddCommands(Panels& panels);
    void addTimeCommands(Panels& panels);
    void addElement(ElementKind kind, const std::string& subject = {});
    void askForSubject(ElementKind kind, const std::string& field);
    void chooseLast();
    void addMark(const std::string& list);
    void addGuide(const std::string& list, double place);
    void keyChosen();
    void copy();
    void paste();
    void erase();
    void shift(std::ptrdiff_t places);
    void goTo(double seconds);
    void goToKey(bool next);

    TimelineDesk m_desk;
    Sheet m_sheet;
    FrameTools m_frames;
    WorldTools m_world;
    bool m_playing = false;
    /// Of the last view.
    std::optional<double> m_clock;
};

} // namespace lapidary
