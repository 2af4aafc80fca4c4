#pragma once

#include <memory>
#include <vector>

namespace lapidary {

/// At most one shared object of each type, found by that type. It suits a handful.
class TypeMap {
public:
    /// Null if there is none.
    template <typename T>
    [[nodiscard]] T* find() const
    {
        for (const Entry& entry : m_entries) {
            if (entry.key == &keyOf<T>)
                return static_cast<T*>(entry.object.get());
        }
        return nullptr;
    }

    /// It takes the place of any other of its type.
    template <typename T>
    void set(std::shared_ptr<T> object)
    {
        put(&keyOf<T>, std::const_pointer_cast<std::remove_const_t<T>>(std::move(object)));
    }

private:
    struct Entry {
        const void* key = nullptr;
        std::shared_ptr<void> object;
    };

    template <typename T>
    static constexpr char keyOf = 0;

    void put(const void* key, std::shared_ptr<void> object);

    std::vector<Entry> m_entries;
};

} // namespace lapidary
