#include "platform/Termination.h"

#include <atomic>
#include <csignal>

namespace lapidary {
namespace {

std::atomic<bool>& requested()
{
    static constinit std::atomic<bool> flag{false};
    return flag;
}

} // namespace

void catchTermination()
{
    const auto note = [](int /*signal*/) { requested() = true; };
    std::signal(SIGTERM, note);
    std::signal(SIGINT, note);
#ifdef SIGHUP
    std::signal(SIGHUP, note);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool terminationRequested()
{
    return requested();
}

} // namespace lapidary
