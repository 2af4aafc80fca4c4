#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

/// Moves and resizes items of the preview at once, and writes where they have come to into the text at the
/// end.
class ItemMover {
public:
    /// The objects must be items of the preview, in order, and none within another.
    ItemMover(ScreenEditState& state, const ScreenEditState::Objects& objects);

    [[nodiscard]] std::size_t size() const { return m_items.size(); }
    /// Where one of them was at first.
    [[nodiscard]] const QRectF& areaOf(std::size_t place) const { return m_items[place].area; }
    [[nodiscard]] QRectF bounds() const;
    /// Puts the two corners of one of them so far from where they were at first.
    void shift(std::size_t place, const Vec2& low, const Vec2& high);
    void shiftAll(const Vec2& by);
    /// Makes one step of the history. It asks first if that would replace an expression.
    void commit(const std::string& name);
    /// Puts the preview back.
    void revert();

private:
    struct Length {
        double before = 0;
        double now = 0;
        /// Of the property's source, with the case that holds in the preview; or `cases.size()` for none.
        ConditionalValue value = {};
        std::size_t holding = 0;

        std::string& source()
        {
            return holding < value.cases.size() ? value.cases[holding].value : value.otherwise;
        }
    };
    struct Item {
        std::size_t object = 0;
        ItemPlace place;
        QRectF area;
        std::map<std::string, Length> lengths = {};
    };

    Length& lengthOf(Item& item, const std::string& name);

    ScreenEditState* m_state;
    std::vector<Item> m_items;
};

} // namespace lapidary
