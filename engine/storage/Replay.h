#pragma once

#include "formats/Bytes.h"
#include "storage/ReplayFormat.h"

namespace lapidary {

/// A recording, ready to play.
struct Replay {
    SavedWorld start;
    std::shared_ptr<const InputScript> script;
    /// Whether it has its end, and nothing before that is damaged.
    bool isWhole = false;
    /// What was different when it was made, and why it stops early. Each names the file.
    std::vector<std::string> notices;
};

/// Reads a replay in two steps, since it must first say which game it needs. Both throw Error with the file's
/// name.
class ReplayReader {
public:
    explicit ReplayReader(const std::filesystem::path& path);
    ReplayReader(std::string bytes, std::string name);
    ReplayReader(const ReplayReader&) = delete;
    ReplayReader& operator=(const ReplayReader&) = delete;
    ~ReplayReader() = default;

    [[nodiscard]] const std::string& gameId() const { return m_heading["game"].text(); }
    [[nodiscard]] const std::string& gameName() const { return m_heading["name"].text(); }
    /// The files in which a game differs from the one that it was made with.
    [[nodiscard]] std::set<std::string> filesThatDiffer(const Game& game) const;
    /// Where the game was. Only format 1 holds that.
    [[nodiscard]] const std::string& folder() const { return m_heading["folder"].text(); }

    /// Reads the rest, for that game. Call it once.
    [[nodiscard]] Replay read(const Game& game);

private:
    [[nodiscard]] Value nextBlock();
    void compare(const Game& game, std::vector<std::string>& notices) const;
    void readSegment(const Value& block, InputScript& script, const Game& game);

    std::string m_bytes;
    std::string m_name;
    ByteReader m_rest{m_bytes, m_name};
    Value m_heading;
    /// For each part of the file's fingerprints, its index in this program's.
    std::vector<std::size_t> m_parts;
    std::size_t m_actions = 0;
};

} // namespace lapidary
