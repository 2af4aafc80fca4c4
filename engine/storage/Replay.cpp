#include "storage/Replay.h"

#include "content/LevelFiles.h"
#include "content/Reflect.h"
#include "core/Files.h"
#include "core/Version.h"
#include "storage/LoadState.h"
#include "storage/Packing.h"

namespace lapidary {

ReplayReader::ReplayReader(const std::filesystem::path& path)
    : ReplayReader(readFile(path, maxReplayMiB), pathText(path))
{
}

ReplayReader::ReplayReader(std::string bytes, std::string name)
    : m_bytes(std::move(bytes)), m_name(std::move(name))
{
    if (!m_bytes.starts_with(replayMark))
        throw Error(m_name, "is not a replay");
    m_rest.take(replayMark.size());
    if (const std::uint64_t format = m_rest.littleEndian(4); format > replayFormat)
        throw Error(m_name, "is a replay of format " + std::to_string(format) +
                                ", and this version of Lapidary reads up to " + std::to_string(replayFormat));
    m_heading = nextBlock();
    constexpr std::size_t maxParts = 1000;
    if (m_heading["parts"].list().size() > maxParts)
        m_rest.fail("its heading is damaged");
    const std::span names = Fingerprint::partNames();
    for (const Value& part : m_heading["parts"].list())
        m_parts.push_back(static_cast<std::size_t>(std::ranges::find(names, part.text()) - names.begin()));
}

Value ReplayReader::nextBlock()
{
    const ByteReader start = m_rest;
    const std::uint64_t size = m_rest.littleEndian(4);
    const auto checksum = static_cast<std::int64_t>(m_rest.littleEndian(8));
    const Value data = std::string(m_rest.take(size));
    if (checksumOf({data}) != checksum)
        start.fail("it is damaged: a checksum is wrong");
    try {
        return unpackValue(decompress(data.text(), maxReplayMiB << 20));
    } catch (const Error& error) {
        start.fail(std::string("it is damaged: ") + error.what());
    }
}

void ReplayReader::compare(const Game& game, std::vector<std::string>& notices) const
{
    if (const std::string& version = m_heading["version"].text(); version != programVersion())
        notices.push_back("was made by version " + inQuotes(version) + " of Lapidary, and this is " +
                          inQuotes(programVersion()));
    if (const std::set files = filesThatDiffer(game); !files.empty())
        notices.push_back("was made with other game data: " + listInQuotes(files) +
                          (files.size() == 1 ? " differs" : " differ"));
}

std::set<std::string> ReplayReader::filesThatDiffer(const Game& game) const
{
    std::map unmatched = game.digests;
    std::set<std::string> files;
    for (const auto& [name, digest] : m_heading["files"].record()) {
        const auto found = unmatched.extract(name);
        if (found ? found.mapped() != static_cast<std::uint64_t>(digest.integer())
                  : !mayBeLinkedFromMap(pathFromText(name)))
            files.insert(name);
    }
    // A tileset that only one of them has is unused there, or else a map differs too.
    for (const auto& entry : unmatched) {
        if (!mayBeLinkedFromMap(pathFromText(entry.first)))
            files.insert(entry.first);
    }
    return files;
}

void ReplayReader::readSegment(const Value& block, InputScript& script, const Game& game)
{
    const std::string& fingerprints = block["prints"].text();
    const std::size_t count = fingerprints.size() / fingerprintBytes(m_parts.size());
    const auto first = static_cast<std::uint64_t>(block["first"].integer());
    if (count == 0 || count > ticksBetweenKeyframes + 1 || first < script.first || first > script.last)
        m_rest.fail("it is damaged: its ticks do not follow each other");
    const std::uint64_t last = first + count - 1;
    m_actions += block["actions"].list().size();
    if (last - script.first > maxReplayTicks || m_actions > maxReplayActions)
        m_rest.fail("it is longer than the limit of " + std::to_string(maxReplayHours) + " hours and " +
                    std::to_string(maxReplayActions) + " actions");
    std::vector<Action> actions;
    KnownNames names{game};
    fromValue(block["actions"], actions, names);
    if (!std::ranges::is_sorted(actions, {}, &Action::tick) ||
        std::ranges::any_of(actions, [&](const Action& action) {
            return action.tick < first || action.tick >= last || !actionTypeOf(action.kind);
        }))
        m_rest.fail("it is damaged: an action is out of range");

    for (Action& action : actions) {
        if (action.kind == actions::rules)
            action.value = rulesFromReplay(action.value, game);
    }
    script.last = last;
    script.actions.erase(std::ranges::lower_bound(script.actions, first, {}, &Action::tick),
                         script.actions.end());
    std::ranges::move(actions, std::back_inserter(script.actions));
    script.fingerprints.resize(first - script.first);
    for (ByteReader reader(fingerprints, m_name); script.fingerprints.size() <= last - script.first;) {
        Fingerprint& print = script.fingerprints.emplace_back(Fingerprint{reader.littleEndian(8)});
        for (const std::size_t part : m_parts) {
            if (const auto bits = static_cast<std::uint16_t>(reader.littleEndian(2));
                part < Fingerprint::partNames().size())
                print.parts[part] = bits;
        }
    }
}

Replay ReplayReader::read(const Game& game)
{
    if (gameId() != game.id)
        throw Error(m_name,
                    "is a replay of the game " + inQuotes(gameId()) + ", not of " + inQuotes(game.id));
    Replay replay;
    compare(game, replay.notices);
    const Value start = nextBlock();
    if (start["state"]["generator"].integer() > generatorVersion)
        throw Error(m_name, "was made by a newer version of the terrain generator, in Lapidary " +
                                inQuotes(m_heading["version"].text()));
    try {
        replay.start = loadState(storedWorldFromValue(start.with("state", start["state"].with("sequel", {}))),
                                 game, replay.notices)
                           .world;
        replay.start.rules = rulesFromReplay(start["rules"], game);
    } catch (const Error& error) {
        throw Error(m_name, std::string("its starting state is damaged: ") + error.what());
    }
    for (std::string& notice : replay.notices)
        notice.insert(0, m_name + ": ");

    InputScript script{replay.start.globals.tick, replay.start.globals.tick};
    const std::size_t parts = Fingerprint::partNames().size();
    if (!std::ranges::equal(m_parts, std::views::iota(std::size_t{0}, parts))) {
        script.knownParts.reset();
        for (const std::size_t part : m_parts)
            script.knownParts |= part < parts ? Fingerprint::PartSet().set(part) : Fingerprint::PartSet();
    }
    std::string cause = m_name + ": it is cut short";
    try {
        while (!m_rest.isAtEnd() && !replay.isWhole) {
            const Value block = nextBlock();
            replay.isWhole = block["end"].flag();
            script.note = cutText(block["note"].text(), ValueType::maxTextBytes);
            if (!replay.isWhole)
                readSegment(block, script, game);
        }
    } catch (const Error& error) {
        cause = error.what();
    }
    if (!replay.isWhole)
        replay.notices.push_back(cause + "; it plays up to tick " + std::to_string(script.last));
    replay.script = std::make_shared<InputScript>(std::move(script));
    return replay;
}

} // namespace lapidary
