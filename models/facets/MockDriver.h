#pragma once

#include "facets/FacetDriver.h"
#include "facets/ShellCommand.h"

#include <QHash>

namespace lapidary {

/// Supplies values that a designer or a test makes up, and keeps the actions and commands that screens send.
class MockDriver final : public FacetDriver {
public:
    /// Changes the named fields in one update. The keys are facets, as `PlayerStats` or `HotbarSlot/3`, and
    /// each holds a map of fields; a list has the one field `rows`. A facet that was never named is not
    /// ready. Throws Error, and changes nothing, if a facet or a field does not exist.
    void set(const QVariantMap& facets);
    void reset();

    [[nodiscard]] const std::vector<Action>& actions() const { return m_actions; }
    [[nodiscard]] const std::vector<ShellCommand>& commands() const { return m_commands; }

    void supply(FacetSlot& slot) override;
    bool send(const Action& action) override;
    void dispatch(const ShellCommand& command) override { m_commands.push_back(command); }

private:
    QHash<QString, QVariantMap> m_values;
    std::vector<Action> m_actions;
    std::vector<ShellCommand> m_commands;
};

} // namespace lapidary
