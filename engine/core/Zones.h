#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

/// A timed profiling zone. While timing is off, a zone costs the reading of one flag. All of this is safe on
/// any thread, and all names must be literals.

namespace lapidary {

struct TimedZone {
    const char* name = "";
    /// What its thread is called, and a number that no other thread has.
    const char* thread = "";
    int threadNumber = 0;
    /// How many zones of that thread it lies in.
    int depth = 0;
    /// By `zoneClock`.
    std::int64_t start = 0;
    std::int64_t end = 0;
};

/// Times the rest of a scope.
class Zone {
public:
    explicit Zone(const char* name)
    {
        if (timing().load(std::memory_order_relaxed))
            begin(name);
    }
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;
    ~Zone()
    {
        if (m_name)
            end();
    }

    static void setTiming(bool on) { timing() = on; }
    /// The zones that have ended since the last call. Past a million, later ones are lost.
    [[nodiscard]] static std::vector<TimedZone> take();

private:
    static std::atomic<bool>& timing()
    {
        static constinit std::atomic<bool> on = false;
        return on;
    }
    void begin(const char* name);
    void end();

    const char* m_name = nullptr;
    std::int64_t m_start = 0;
};

/// Names the calling thread. Until then it is `main`. The zones of one without a name are not kept.
void nameThread(const char* name);

/// In nanoseconds, from no particular moment.
[[nodiscard]] std::int64_t zoneClock();

} // namespace lapidary
