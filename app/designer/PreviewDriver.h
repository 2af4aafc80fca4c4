#pragma once

#include "designer/PreviewSession.h"

#include <QElapsedTimer>

namespace lapidary {

/// Feeds one preview's facets from the preview session, applies the scenario's mocks, and counts the changes.
class PreviewDriver final : public FacetDriver {
public:
    /// Change counts by field index. A list counts its insertions, moves and removals under `rearranged`.
    using Counts = std::map<int, int>;
    static constexpr int rearranged = -1;

    /// The session must outlive it. `log` is given a line for each action and command.
    PreviewDriver(PreviewSession& session, QMargins unsafe, std::function<void(const std::string&)> log);

    using FacetDriver::publish;
    void supply(FacetSlot& slot) override;
    bool send(const Action& action) override;
    void dispatch(const ShellCommand& command) override;

    [[nodiscard]] Counts countsOf(const QString& key) const { return m_counts.value(key); }
    [[nodiscard]] double secondsCounted() const { return static_cast<double>(m_since.elapsed()) / 1000; }
    void resetCounts();

private:
    void count(FacetSlot& slot);

    PreviewSession* m_session;
    QVariantMap m_margins;
    std::function<void(const std::string&)> m_log;
    /// What mocked facets would show without the mock, as of `m_edition`.
    QHash<QString, QVariantMap> m_unmocked;
    Epoch m_edition = Epoch::None;
    QHash<QString, Counts> m_counts;
    QElapsedTimer m_since;
    QObject m_listener;
};

} // namespace lapidary
