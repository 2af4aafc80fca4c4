#pragma once

#include "authoring/document/Tool.h"
#include "authoring/timelines/Sheet.h"

namespace lapidary {

/// The pointer on a sheet: it scrubs, scrolls, selects keys, and drags keys, spans and marks.
class SheetTool final : public Tool {
public:
    /// The sheet must outlive it.
    explicit SheetTool(Sheet& sheet) : m_sheet(sheet) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    /// The wheel zooms, pans and scrolls.
    void hover(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }
    [[nodiscard]] bool isBanding() const
    {
        return m_drag && m_drag->dragKind == DragKind::Box && m_drag->moved;
    }
    [[nodiscard]] bool isReordering() const
    {
        return m_drag && m_drag->dragKind == DragKind::Order && m_drag->moved;
    }
    void draw(Overlay& overlay) override;
    /// Selects what is under the pointer, unless it is selected, and puts the playhead there.
    void selectForMenu(const Pointer& pointer);

private:
    enum class DragKind : std::uint8_t {
        Playhead,
        Range,
        Pan,
        Scroll,
        Box,
        Order,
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
    struct DragState {
        DragKind dragKind = DragKind::Playhead;
        Vec2 from{0};
        Vec2 to{0};
        /// The keys and the mark as they were when the drag began.
        KeyRefs keys = {};
        Mark mark = {};
        bool moved = false;
    };

    /// These return what the pointer has started to drag.
    [[nodiscard]] DragKind grab(const Pointer& pointer, DragState& dragState);
    [[nodiscard]] DragKind pressMarks(const Pointer& pointer, DragState& dragState);
    [[nodiscard]] DragKind pressRow(const Pointer& pointer, const Sheet::Row* row);
    void pressKeys(const Pointer& pointer, const Sheet::Row& row, const KeyRefs& near);
    [[nodiscard]] DragKind pressName(const Pointer& pointer, const Sheet::Row& row);
    /// A click on an element. With Shift it joins the selection or leaves it.
    void select(const Pointer& pointer, std::size_t element);
    /// The element that dragged names would come before, if they were dropped now.
    [[nodiscard]] std::size_t landing() const;
    /// The keys in a time range of a track's row, or of all tracks of a folded element.
    [[nodiscard]] KeyRefs keysOfRow(const Sheet::Row& row, double from, double to) const;
    [[nodiscard]] KeyRefs keysWithin(const Vec2& low, const Vec2& high);
    void dragKeys(double shift, bool free);
    void dragSpan(double shift, bool free);
    void dragMark(double shift, bool free);

    Sheet& m_sheet;
    std::optional<DragState> m_drag;
};

} // namespace lapidary
