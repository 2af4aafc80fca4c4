#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>

namespace lapidary {

/// A writer's claim on the values that it has made since it last shared any.
///
/// A writer takes a fresh epoch whenever it hands out copies, which freezes all that it wrote before.
/// Reference counts cannot do this job, because reading one does not synchronise with the thread that dropped
/// it.
enum class Epoch : std::uint64_t { None };

[[nodiscard]] inline Epoch freshEpoch()
{
    static std::atomic<std::uint64_t> last{0};
    return Epoch{last.fetch_add(1, std::memory_order_relaxed) + 1};
}

/// A shared value, or none, that is copied on its first write in each epoch.
template <typename T>
class CopyOnWrite {
public:
    CopyOnWrite() = default;
    explicit CopyOnWrite(T value, Epoch owner = Epoch::None)
        : m_value(std::make_shared<T>(std::move(value))), m_owner(owner)
    {
    }

    [[nodiscard]] const T* get() const { return m_value.get(); }
    [[nodiscard]] std::shared_ptr<const T> share() const { return m_value; }

    /// The value, for writing. Where there is none, it starts as a copy of `absent`.
    T& edit(Epoch now, const T& absent)
    {
        if (!m_value || m_owner != now) {
            m_value = std::make_shared<T>(m_value ? *m_value : absent);
            m_owner = now;
        }
        return *m_value;
    }

    /// For a value that is known to exist.
    T& edit(Epoch now) { return edit(now, *m_value); }

private:
    std::shared_ptr<T> m_value;
    Epoch m_owner = Epoch::None;
};

} // namespace lapidary
