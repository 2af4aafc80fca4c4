#pragma once

#include "facets/FacetHub.h"
#include "facets/LiveDriver.h"
#include "gameplay/survival/PlayerStatus.h"
#include "support/Games.h"

#include <gmock/gmock.h>

namespace lapidary::test {

/// A hub on a live driver, whose snapshots the test makes up.
class Live : public testing::Test {
protected:
    Live() { hub.setDriver(&driver); }

    /// Shows `next` and `status` as they are now.
    void frame()
    {
        next.views.set(std::make_shared<const PlayerStatus>(status));
        driver.show(std::make_shared<Snapshot>(next));
    }

    /// Fills the hotbar with rows of these keys. Each has its key as its count.
    void setRows(const std::vector<int>& keys)
    {
        std::vector<SlotView> rows;
        rows.reserve(keys.size());
        for (const int key : keys)
            rows.push_back({key, {itemOf("planks"), key}});
        status.hotbar = SharedList(rows);
    }

    template <typename Type>
    std::unique_ptr<Type> hold()
    {
        auto facet = std::make_unique<Type>();
        facet->attach(hub);
        return facet;
    }

    Snapshot next;
    PlayerStatus status;
    std::vector<Action> sent;
    FacetHub hub;
    LiveDriver driver{*wildlands(), [this](const Action& action) { sent.push_back(action); }};
};

} // namespace lapidary::test
