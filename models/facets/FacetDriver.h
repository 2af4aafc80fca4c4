#pragma once

#include "facets/FacetSlot.h"
#include "sim/Action.h"

namespace lapidary {

class FacetHub;
struct ShellCommand;

/// Where the values of facets come from, and where the actions of screens go. It drives one hub at a time.
class FacetDriver {
public:
    FacetDriver() = default;
    Q_DISABLE_COPY_MOVE(FacetDriver)
    virtual ~FacetDriver();

    /// Gives a slot its current values.
    virtual void supply(FacetSlot& slot) = 0;
    /// Returns false if the action is refused. Throws Error if the game has no such action.
    virtual bool send(const Action& action) = 0;
    virtual void dispatch(const ShellCommand& /*command*/) {}

protected:
    /// Tells the hub, if there is one, that the values have changed.
    void publish();

private:
    friend class FacetHub;
    FacetHub* m_hub = nullptr;
};

} // namespace lapidary
