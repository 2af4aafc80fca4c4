#pragma once

#include "core/Trace.h"
#include "devtools/DebugContext.h"
#include "devtools/ToolRows.h"

namespace lapidary {

/// Where the time of the last frames went, by thread and by zone.
class FramesProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    Q_PROPERTY(lapidary::ToolRows* zones READ zones CONSTANT FINAL)
    /// Each has a `name` and a `value`.
    Q_PROPERTY(QVariantList figures MEMBER m_figures NOTIFY changed FINAL)
    /// The height of the graph, in milliseconds.
    Q_PROPERTY(double ceiling MEMBER m_ceiling NOTIFY changed FINAL)
    Q_PROPERTY(bool frozen MEMBER m_frozen NOTIFY changed FINAL)

public:
    /// The zones that a frame's bar is stacked from. What is left of it comes after them.
    static constexpr std::array<std::string_view, 6> parts{"scene", "facets", "tools",
                                                           "sync",  "render", "swap"};
    static constexpr std::size_t maxBars = 180;
    /// In milliseconds.
    using Bar = std::array<double, parts.size() + 1>;

    /// The context must outlive it.
    explicit FramesProbe(DebugContext& context) : m_context(&context), m_exporting(context) {}

    /// Call it once in each frame while the zones are timed.
    void follow(bool isDue);
    /// Call it when timing resumes, so that the gap does not count as a frame.
    void restart() { m_lastFrame = 0; }

    [[nodiscard]] ToolRows* zones() { return &m_zones; }
    [[nodiscard]] const std::deque<Bar>& bars() const { return m_bars; }
    [[nodiscard]] double ceiling() const { return m_ceiling; }
    Q_INVOKABLE [[nodiscard]] static QStringList partNames();
    Q_INVOKABLE void exportTrace();

Q_SIGNALS:
    void changed();

private:
    void count(std::int64_t now);
    void list(std::int64_t now);

    DebugContext* m_context;
    AnalysisJob m_exporting;
    Trace m_trace;
    std::deque<Bar> m_bars;
    std::int64_t m_lastFrame = 0;
    /// Since when it has been timing without a break.
    std::int64_t m_since = 0;
    ToolRows m_zones;
    QVariantList m_figures;
    std::array<std::pair<const char*, double>, 4> m_counts{};
    double m_ceiling = 20;
    bool m_frozen = false;
};

} // namespace lapidary
