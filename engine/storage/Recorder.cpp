#include "storage/Recorder.h"

#include "content/Reflect.h"
#include "core/Files.h"
#include "core/Version.h"
#include "formats/Bytes.h"
#include "storage/ColumnFormat.h"
#include "storage/Packing.h"
#include "storage/StateWriter.h"

namespace lapidary {
namespace {

/// The start of a replay file, up to its first segment.
std::string replayOpening(const Keyframe& start)
{
    const Game& game = *start.game;
    Value::Record files;
    for (const auto& [name, digest] : game.digests)
        files.emplace_back(name, static_cast<std::int64_t>(digest));
    // The replaced rules are stored beside the state, so they must not make it count as outdated.
    Keyframe withOwnRules = start;
    withOwnRules.rules = {};
    const std::span parts = Fingerprint::partNames();
    return std::string(replayMark) + littleEndianBytes(replayFormat, 4) +
           replayBlock(Value::Record{{"version", programVersion()},
                                     {"game", game.id},
                                     {"name", game.name},
                                     {"files", files},
                                     {"parts", Value::List(parts.begin(), parts.end())}}) +
           replayBlock(
               storedWorldToValue(storeWorld(withOwnRules)).with("rules", rulesForReplay(start.rules, game)));
}

/// The block of a segment's ticks from `first` to `last`.
std::string replayTicks(const HistorySegment& segment, std::uint64_t first, std::uint64_t last)
{
    std::string fingerprints;
    std::vector<Action> recorded;
    for (std::uint64_t tick = first; tick <= last; ++tick) {
        const Fingerprint& print = segment.fingerprints[tick - segment.first()];
        fingerprints += littleEndianBytes(print.hash, 8);
        for (const std::uint16_t part : std::span(print.parts).first(Fingerprint::partNames().size()))
            fingerprints += littleEndianBytes(part, 2);
        if (tick < last)
            std::ranges::copy(segment.actionsAt(tick), std::back_inserter(recorded));
    }
    for (Action& action : recorded) {
        if (action.kind == actions::rules)
            action.value = rulesForReplay(action.value, *segment.start.game);
    }
    return replayBlock(Value::Record{{"first", static_cast<std::int64_t>(first)},
                                     {"prints", fingerprints},
                                     {"actions", toValue(recorded, *segment.start.game)}});
}

/// A segment whose keyframes were thinned out takes several blocks.
std::string replaySegment(const HistorySegment& segment)
{
    std::string blocks;
    for (std::uint64_t first = segment.first(); blocks.empty() || first < segment.last();
         first += ticksBetweenKeyframes)
        blocks += replayTicks(segment, first, std::min(first + ticksBetweenKeyframes, segment.last()));
    return blocks;
}

std::string replayClosing(const std::string& note = {})
{
    return replayBlock(Value(Value::Record{{"end", true}}).with("note", note.empty() ? Value() : note));
}

void checkReplaySize(const std::filesystem::path& path, std::uint64_t ticks, std::size_t actions,
                     std::size_t bytes)
{
    // Leave room for the file's end mark.
    if (ticks > maxReplayTicks || actions > maxReplayActions || bytes + 1024 > maxReplayMiB << 20)
        throw Error(pathText(path), "a replay holds at most " + std::to_string(maxReplayHours) + " hours, " +
                                        std::to_string(maxReplayActions) + " actions and " +
                                        std::to_string(maxReplayMiB) + " MiB");
}

} // namespace

std::string replayBlock(const Value& value)
{
    const Value data = compress(packValue(value));
    return littleEndianBytes(data.text().size(), 4) +
           littleEndianBytes(static_cast<std::uint64_t>(checksumOf({data})), 8) + data.text();
}

void checkReplayPath(const std::filesystem::path& path)
{
    std::error_code error;
    const std::string name = pathText(path);
    if (!std::filesystem::is_directory(std::filesystem::absolute(path).parent_path(), error))
        throw Error(name, "cannot be written: its folder does not exist");
    if (!std::filesystem::exists(path, error))
        return;
    if (!std::filesystem::is_regular_file(path, error))
        throw Error(name, "cannot be written: it is not a regular file");
    std::string start(replayMark.size() + 4, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), std::ssize(start));
    if (file.gcount() > 0 && !start.starts_with(replayMark))
        throw Error(name, "is not a replay, so it is not written over");
    if (ByteReader(std::string_view(start).substr(replayMark.size()), name).littleEndian(4) > replayFormat)
        throw Error(name, "is a replay of a newer format, so it is not written over");
}

Recorder::Recorder(std::filesystem::path path) : m_path(std::move(path))
{
    checkReplayPath(m_path);
}

Recorder::~Recorder()
{
    finish();
}

void Recorder::append(const std::string& bytes)
{
    errno = 0;
    if (!m_file.write(bytes.data(), std::ssize(bytes)).flush())
        throw Error(pathText(m_path),
                    "cannot be written: " + std::generic_category().message(errno != 0 ? errno : EIO));
}

void Recorder::keep(const HistorySegment& segment, bool begins)
{
    if (!failure().empty())
        return;
    try {
        const std::string bytes = (begins ? replayOpening(segment.start) : "") + replaySegment(segment);
        m_firstTick = begins ? segment.first() : m_firstTick;
        m_bytes = (begins ? 0 : m_bytes) + bytes.size();
        m_actions = (begins ? 0 : m_actions) + segment.actions.size();
        checkReplaySize(m_path, segment.last() - m_firstTick, m_actions, m_bytes);
        if (!begins)
            return append(bytes);
        writeFileAtomically(m_path, bytes);
        m_file = std::ofstream(m_path, std::ios::binary | std::ios::app);
    } catch (const Error& error) {
        const std::scoped_lock lock(m_mutex);
        m_failure = error.what();
    }
}

std::string Recorder::finish()
{
    try {
        if (m_file.is_open() && failure().empty())
            append(replayClosing());
    } catch (const Error& error) {
        const std::scoped_lock lock(m_mutex);
        m_failure = error.what();
    }
    m_file.close();
    return failure();
}

std::string Recorder::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

std::string replayBytes(const std::filesystem::path& path, const Branch& branch, std::uint64_t from,
                        const std::string& note)
{
    const HistorySegment& first = branch.segmentAt(from);
    std::string bytes = replayOpening(first.start);
    std::size_t actions = 0;
    for (std::size_t index = branch.indexAt(from); index < branch.size(); ++index) {
        bytes += replaySegment(branch[index]);
        actions += branch[index].actions.size();
    }
    checkReplaySize(path, branch.computed() - first.first(), actions, bytes.size());
    return bytes + replayClosing(note);
}

void saveReplay(const std::filesystem::path& path, const Branch& branch, std::uint64_t from)
{
    checkReplayPath(path);
    writeFileAtomically(path, replayBytes(path, branch, from, {}));
}

} // namespace lapidary
