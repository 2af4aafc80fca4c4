#pragma once

#include "authoring/timelines/Curves.h"

namespace lapidary {

/// The layout of what lies under a timeline's stage: the ruler, a lane of markers, cues and loops, the list
/// of tracks, and beside it the dope sheet or the curves.
class Sheet {
public:
    static constexpr double listWidth = 204;
    static constexpr double rulerHeight = 22;
    static constexpr double rowHeight = 20;
    /// The buttons that mute, solo and lock an element stand at the right of its name.
    static constexpr double buttonWidth = 16;
    static constexpr double firstButton = listWidth - 3 * buttonWidth - 3;

    struct Row {
        std::size_t element = 0;
        /// Null for the element's own row.
        const TrackText* track = nullptr;
    };

    /// The state must outlive it.
    explicit Sheet(TimelineEditState& state) : m_state(&state), m_curves(state, m_axis) {}
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    ~Sheet() = default;

    [[nodiscard]] TimelineEditState& state() const { return *m_state; }
    [[nodiscard]] const TimeAxis& axis() const { return m_axis; }
    [[nodiscard]] Curves& curves() { return m_curves; }
    /// Keeps the zoom and the scrolling within what a sheet of this size can show.
    void layOut(const Vec2& size);

    /// Shows the whole timeline, whatever its length and the sheet's size, until the user zooms or pans.
    void fit() { m_fits = true; }
    void zoom(double factor, double about);
    /// Pans along the ruler, by points.
    void pan(double points);
    /// Scrolls to an element, and to the playhead.
    void reveal(std::size_t element);
    void revealPlayhead();

    [[nodiscard]] const std::vector<Row>& rows();
    /// Whether an element's tracks are hidden, by its name.
    [[nodiscard]] bool isFolded(const std::string& element) const { return m_folded.contains(element); }
    void toggleFold(const std::string& element);
    [[nodiscard]] std::ptrdiff_t rowAt(double y) const;
    [[nodiscard]] double yOfRow(std::size_t row) const
    {
        return m_axis.low.y + (static_cast<double>(row) + 0.5) * rowHeight - scrolled();
    }
    /// The middle of the row of an element, or of one of its tracks.
    [[nodiscard]] double yOf(std::size_t element, std::string_view track = {});
    /// How far the rows can be scrolled.
    [[nodiscard]] double overflow();

    bool showsCurves = false;
    double scroll = 0;

private:
    /// The scroll position, rounded to whole rows.
    [[nodiscard]] double scrolled() const { return std::round(scroll / rowHeight) * rowHeight; }

    TimelineEditState* m_state;
    TimeAxis m_axis;
    Curves m_curves;
    bool m_fits = true;
    std::set<std::string> m_folded;
    std::vector<Row> m_rows;
    std::optional<std::uint64_t> m_rowsEdition;
};

} // namespace lapidary
