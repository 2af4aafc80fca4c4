#pragma once

#include "core/Hasher.h"

#include <vector>

namespace lapidary {

/// A list in the state that is nearly always empty. It then adds nothing to the hash, so replays that do not
/// use it verify whether or not their program had it.
template <typename T>
struct SparseList : std::vector<T> {
    void hashInto(Hasher& hasher) const
    {
        for (const T& entry : *this)
            hasher.add(entry);
    }
};

} // namespace lapidary
