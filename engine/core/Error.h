#pragma once

#include <stdexcept>

namespace lapidary {

/// A failure that the user can mend. The message is complete: it names the file, the place and the cause,
/// one line for each fault.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace lapidary
