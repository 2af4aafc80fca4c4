#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace lapidary {

/// An object pool for immutable copies that go to other threads. Each is reused once they have all released
/// it, so copying containers that have reached their size allocates nothing for their contents.
template <typename T>
class Recycler {
public:
    [[nodiscard]] std::shared_ptr<const T> copyOf(const T& value)
    {
        std::unique_ptr<T> copy = m_freeList->take();
        *copy = value;
        return {copy.release(),
                [freeList = m_freeList](T* done) { freeList->put(std::unique_ptr<T>(done)); }};
    }

private:
    class FreeList {
    public:
        FreeList() { m_spares.reserve(maxSpares); }

        std::unique_ptr<T> take()
        {
            const std::scoped_lock lock(m_mutex);
            if (m_spares.empty())
                return std::make_unique<T>();
            std::unique_ptr<T> spare = std::move(m_spares.back());
            m_spares.pop_back();
            return spare;
        }

        void put(std::unique_ptr<T> spare)
        {
            const std::scoped_lock lock(m_mutex);
            if (m_spares.size() < maxSpares)
                m_spares.push_back(std::move(spare));
        }

    private:
        static constexpr std::size_t maxSpares = 4;

        std::mutex m_mutex;
        std::vector<std::unique_ptr<T>> m_spares;
    };

    std::shared_ptr<FreeList> m_freeList = std::make_shared<FreeList>();
};

} // namespace lapidary
