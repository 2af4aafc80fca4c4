#pragma once

#include "storage/ReplayFormat.h"

#include <fstream>

namespace lapidary {

/// Writes a replay as it is played, a segment at a time, so that a crash loses at most a second of it. One
/// thread gives it segments, and any may ask for its failure.
class Recorder final : public SegmentSink {
public:
    /// It writes nothing before its first segment. Throws Error if the path is not fit for a replay.
    explicit Recorder(std::filesystem::path path);
    ~Recorder() override;

    void keep(const HistorySegment& segment, bool begins) override;
    /// Marks the file as whole. Returns `failure()`.
    std::string finish();
    /// Why it has stopped, or nothing. The file then plays as far as it got.
    [[nodiscard]] std::string failure() const;

private:
    void append(const std::string& bytes);

    std::filesystem::path m_path;
    std::ofstream m_file;
    std::uint64_t m_firstTick = 0;
    std::size_t m_bytes = 0;
    std::size_t m_actions = 0;
    mutable std::mutex m_mutex;
    std::string m_failure;
};

/// A value as one block of a replay, with its size and its checksum.
[[nodiscard]] std::string replayBlock(const Value& value);

/// Throws Error if a replay cannot be written there, or would replace something else, or a replay of a newer
/// format.
void checkReplayPath(const std::filesystem::path& path);

/// A replay of all that has been computed of a branch, from the keyframe before a tick on. With a `note`, it
/// opens at its last tick and shows that. Throws Error, which names `path`.
[[nodiscard]] std::string replayBytes(const std::filesystem::path& path, const Branch& branch,
                                      std::uint64_t from, const std::string& note);
/// Writes such a replay. Throws Error.
void saveReplay(const std::filesystem::path& path, const Branch& branch, std::uint64_t from);

} // namespace lapidary
