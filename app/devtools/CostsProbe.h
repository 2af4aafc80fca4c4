#pragma once

#include "devtools/DebugContext.h"
#include "devtools/ToolRows.h"

namespace lapidary {

/// Profiles by switching each system and each layer off in turn, and charts the time that this saves. The
/// systems rerun the last second in the analyzer's own world, so the game is not changed. The layers are
/// drawn with time paused, and measured in the processor time of the whole program.
class CostsProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    Q_PROPERTY(lapidary::ToolRows* chart READ chart CONSTANT FINAL)
    /// From 0 to 1 while it measures, and else -1.
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed FINAL)

public:
    /// The context must outlive it.
    explicit CostsProbe(DebugContext& context) : m_context(&context), m_sampling(context) {}

    /// Call it once a frame.
    void follow();
    /// The key of the layer that is off for this frame, or nothing.
    [[nodiscard]] QString off() const;
    [[nodiscard]] bool isMeasuring() const { return m_progress >= 0; }

    [[nodiscard]] ToolRows* chart() { return &m_chart; }
    Q_INVOKABLE void measure();
    Q_INVOKABLE void stop();

Q_SIGNALS:
    void changed();

private:
    /// One measurement: with a layer off or, if the key is empty, with all layers on.
    struct Trial {
        QString key;
        std::string label;
        std::vector<double> frameMs = {};
    };

    void timeFrame();
    void chartCosts(const std::string& heading, double whole,
                    std::vector<std::pair<std::string, double>> costs);

    DebugContext* m_context;
    AnalysisJob m_sampling;
    ToolRows m_chart;
    std::vector<ToolRow> m_rows;
    std::vector<Trial> m_trials;
    /// The number of the current measurement, counted over all rounds.
    std::size_t m_turn = 0;
    int m_frames = 0;
    std::int64_t m_turnSince = 0;
    double m_cpuMs = 0;
    bool m_wasHeld = false;
    double m_progress = -1;
};

} // namespace lapidary
