#pragma once

#include "core/Error.h"

#include <atomic>

namespace lapidary {

/// Long work was told to stop, and has changed nothing.
class Cancelled : public Error {
public:
    Cancelled() : Error("it was cancelled") {}
};

/// The progress and the cancellation flag of long work. Safe on any thread.
class Task {
public:
    /// The work calls this often, with its share done from 0 to 1. Throws Cancelled.
    void report(double share)
    {
        m_share = share;
        check();
    }
    void check() const
    {
        if (m_cancelled)
            throw Cancelled();
    }

    double share() const { return m_share; }
    void cancel() { m_cancelled = true; }

private:
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace lapidary
