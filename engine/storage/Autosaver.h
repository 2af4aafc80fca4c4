#pragma once

#include "storage/Profile.h"
#include "storage/WorldFile.h"

namespace lapidary {

/// Writes keyframes to a world's file, and to the profile, on a thread of its own. What could not be written
/// is kept, and goes with the next keyframe. Its methods are safe on any thread.
class Autosaver final : public KeyframeSink {
public:
    /// The file and the profile must outlive it, and nothing else may use them while it is busy. The profile
    /// may be null; its variables are written only from keyframes after `firstTick`, which takes in its
    /// values. It holds the profile's lock, if it is given one, until its last write.
    Autosaver(WorldFile& file, Profile* profile, std::uint64_t firstTick,
              std::unique_ptr<Database> profileLock = nullptr);
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;
    /// Finishes the pending writes.
    ~Autosaver() override;

    void keep(Keyframe keyframe) override;
    /// A PNG file, to go with the next keyframe.
    void setThumbnail(std::string png);

    /// The grants of the rewards whose achievements are safe in the profile, since the last call.
    [[nodiscard]] std::vector<Action> takeGrants();

    /// Waits until it has tried all that it was given, and returns `failure()`.
    std::string flush();
    /// Why the last try failed, or nothing if it did not.
    [[nodiscard]] std::string failure() const;
    /// Whether it was given a checkpoint, which is in the file after a `flush()` that succeeds.
    [[nodiscard]] bool hasCheckpoint() const { return m_hasCheckpoint; }

private:
    void run(const std::stop_token& stop);
    void write(std::vector<Keyframe> keyframes);
    void writeWorld();

    WorldFile* m_file;
    Profile* m_profile;
    std::uint64_t m_firstTick;
    std::unique_ptr<Database> m_profileLock;
    /// Only the saver's thread uses this: at most a checkpoint, and then a later state.
    std::vector<Keyframe> m_unwritten;

    std::atomic<bool> m_hasCheckpoint = false;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<Keyframe> m_queue;
    std::string m_thumbnail;
    std::vector<Action> m_grants;
    bool m_busy = false;
    std::string m_failure;
    std::jthread m_thread;
};

} // namespace lapidary
