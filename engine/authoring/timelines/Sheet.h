#pragma once

#include "authoring/timelines/Curves.h"

namespace lapidary {

/// What lies under a timeline's stage: the ruler, a lane of markers, cues and loops, the list of tracks, and
/// beside it the dope sheet or the curves. Drawing it costs what is in view.
class Sheet {
public:
    static constexpr double listWidth = 170;
    static constexpr double rulerHeight = 22;
    static constexpr double rowHeight = 20;

    /// The desk must outlive it.
    explicit Sheet(TimelineDesk& desk) : m_desk(&desk), m_curves(desk, m_axis) {}
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    ~Sheet() = default;

    [[nodiscard]] Overlay draw(const Vec2& size);
    void point(const Pointer& pointer);
    void cancel();

    /// Shows the whole timeline, whatever its length and the sheet's size, until the user zooms or pans.
    void fit() { m_fits = true; }
    void zoom(double factor, double about);
    /// Scrolls to an element, and to the playhead.
    void reveal(std::size_t element);
    void revealPlayhead();

    [[nodiscard]] const TimeAxis& axis() const { return m_axis; }
    /// The middle of the row of an element, or of one of its tracks.
    [[nodiscard]] double yOf(std::size_t element, std::string_view track = {});

    bool showsCurves = false;

private:
    struct Row {
        std::size_t element = 0;
        /// Null for the element's own.
        const TrackText* track = nullptr;
    };
    enum class Hold : std::uint8_t {
        Playhead,
        Range,
        Pan,
        Scroll,
        Box,
        Keys,
        First,
        Last,
        Span,
        Start,
        End,
        MarkStart,
        MarkEnd,
        WholeMark,
        Curve
    };
    struct Grip {
        Hold hold = Hold::Playhead;
        Vec2 from{0};
        Vec2 to{0};
        /// As they were.
        KeyRefs keys = {};
        Mark mark = {};
        bool moved = false;
    };

    // SheetDrawing.cpp
    [[nodiscard]] const std::vector<Row>& rows();
    [[nodiscard]] double yOfRow(std::size_t row) const
    {
        return m_axis.low.y + (static_cast<double>(row) + 0.5) * rowHeight - scrolled();
    }
    /// By whole rows.
    [[nodiscard]] double scrolled() const { return std::round(m_scroll / rowHeight) * rowHeight; }
    [[nodiscard]] std::ptrdiff_t rowAt(double y) const;
    [[nodiscard]] double overflow();
    void layOut(const Vec2& size);
    void drawRuler(Overlay& overlay);
    void drawMarks(Overlay& overlay);
    void drawKeys(Overlay& overlay, const Row& row, const TrackText& track, double y) const;
    void drawRow(Overlay& overlay, const Row& row, double y);
    void drawName(Overlay& overlay, const Row& row, double y);
    void drawSelection(Overlay& overlay);

    // SheetPointing.cpp
    [[nodiscard]] Hold press(const Pointer& pointer, Grip& grip);
    [[nodiscard]] Hold pressMarks(const Pointer& pointer, Grip& grip);
    void pressKeys(const Pointer& pointer, const Row& row, const KeyRefs& near);
    [[nodiscard]] Hold pressRow(const Pointer& pointer, const Row* row);
    void pressName(const Pointer& pointer, const Row& row);
    /// Of a track, or of all those of a folded element.
    [[nodiscard]] KeyRefs keysOfRow(const Row& row, double from, double to) const;
    [[nodiscard]] KeyRefs keysWithin(const Vec2& low, const Vec2& high);
    void drag(const Pointer& pointer);
    void dragKeys(double shift, bool free);
    void dragSpan(double shift, bool free);
    void dragMark(double shift, bool free);
    void release();
    void turnWheel(const Pointer& pointer);

    TimelineDesk* m_desk;
    TimeAxis m_axis;
    Curves m_curves;
    bool m_fits = true;
    double m_scroll = 0;
    /// By name.
    std::set<std::string> m_folded;
    std::vector<Row> m_rows;
    std::optional<std::uint64_t> m_rowsEdition;
    std::optional<Grip> m_grip;
};

} // namespace lapidary
