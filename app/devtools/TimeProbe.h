#pragma once

#include "devtools/DebugContext.h"

namespace lapidary {

/// The time bar under the view: playback controls, branches, and saving replays.
class TimeProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    /// Ticks: the ends of the branch, how far it has been computed, where it left another, and the one shown.
    Q_PROPERTY(double first MEMBER m_first NOTIFY changed FINAL)
    Q_PROPERTY(double last MEMBER m_last NOTIFY changed FINAL)
    Q_PROPERTY(double computed MEMBER m_computed NOTIFY changed FINAL)
    Q_PROPERTY(double forkedAt MEMBER m_forkedAt NOTIFY changed FINAL)
    Q_PROPERTY(double tick MEMBER m_tick NOTIFY changed FINAL)
    Q_PROPERTY(bool present READ isPresent NOTIFY changed FINAL)
    Q_PROPERTY(bool held READ isHeld NOTIFY changed FINAL)
    Q_PROPERTY(double speed READ speed NOTIFY changed FINAL)
    /// A short description of the tick that is shown, and whether a replay has diverged.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed FINAL)
    Q_PROPERTY(bool diverged MEMBER m_diverged NOTIFY changed FINAL)
    Q_PROPERTY(QString memory MEMBER m_memory NOTIFY changed FINAL)
    Q_PROPERTY(int branch MEMBER m_branch NOTIFY changed FINAL)

public:
    /// The context must outlive it.
    explicit TimeProbe(DebugContext& context) : m_context(&context), m_saving(context) {}

    void follow();
    /// Divides the branch into so many parts, and gives each a bit for each JournalEntry::Kind in it.
    [[nodiscard]] std::vector<std::uint8_t> marks(std::size_t parts) const;

    [[nodiscard]] bool isPresent() const { return m_context->status.isPresent; }
    [[nodiscard]] bool isHeld() const { return m_context->status.isHeld; }
    [[nodiscard]] double speed() const { return m_context->status.speed; }

    Q_INVOKABLE void hold(bool held);
    Q_INVOKABLE void goTo(double tick);
    Q_INVOKABLE void step(int ticks);
    Q_INVOKABLE void setSpeed(double speed);
    Q_INVOKABLE void resume();
    /// The branches as entries of a PickList, each with its `id`.
    Q_INVOKABLE [[nodiscard]] QVariantList branches() const;
    Q_INVOKABLE void visit(int id);
    /// Saves the last minutes of the branch as a replay, or with 0 all of it.
    Q_INVOKABLE void saveReplay(int minutes);
    /// Writes the play between two ticks as one of the game's tests. A bundled game's goes to the user's
    /// folder.
    Q_INVOKABLE void saveTest(double from, double to);
    Q_INVOKABLE [[nodiscard]] static QString clock(double tick);

Q_SIGNALS:
    void changed();
    /// Emitted at most a few times a second.
    void marksChanged();
    void resumed();

private:
    [[nodiscard]] std::string summaryOf(const Inspection& seen) const;

    DebugContext* m_context;
    AnalysisJob m_saving;
    std::shared_ptr<const Inspection> m_seen;
    Playhead::Status m_status;
    /// The branch, its ends and how far it was computed, when the marks last changed.
    std::tuple<int, double, double, double> m_marked;
    std::int64_t m_markedAt = 0;
    double m_first = 0;
    double m_last = 0;
    double m_computed = 0;
    double m_forkedAt = 0;
    double m_tick = 0;
    QString m_summary;
    bool m_diverged = false;
    QString m_memory;
    int m_branch = 1;
};

} // namespace lapidary
