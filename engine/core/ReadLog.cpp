#include "core/ReadLog.h"

#include <utility>

namespace lapidary {
namespace {

ReadLog*& currentReadLog()
{
    thread_local ReadLog* log = nullptr;
    return log;
}

} // namespace

ReadLog::ReadLog() : m_outer(std::exchange(currentReadLog(), this)) {}

ReadLog::~ReadLog()
{
    currentReadLog() = m_outer;
}

void ReadLog::note(const std::filesystem::path& path)
{
    if (ReadLog* log = currentReadLog())
        log->m_files.insert(path);
}

} // namespace lapidary
