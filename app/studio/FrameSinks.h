#pragma once

#include "core/Draft.h"

#include <QImage>

#include <filesystem>
#include <memory>
#include <optional>

namespace lapidary {

/// The format that an output's name stands for. A PNG with a run of `#` in its name is a sequence.
enum class OutputKind : std::uint8_t { Png, Jpeg, Sequence, Mp4, Webm, Gif };
[[nodiscard]] std::optional<OutputKind> outputKindOf(const std::filesystem::path& output);
[[nodiscard]] inline bool isStill(OutputKind kind)
{
    return kind <= OutputKind::Jpeg;
}

/// A folder beside an output, for unfinished files. It first clears what killed runs have left there. Throws
/// Error.
[[nodiscard]] Draft draftFolderFor(const std::filesystem::path& output);

/// Takes frames, and writes them to files. Until `finish`, only temporary files are written. All methods
/// throw Error.
class FrameSink {
public:
    FrameSink() = default;
    FrameSink(const FrameSink&) = delete;
    FrameSink& operator=(const FrameSink&) = delete;
    virtual ~FrameSink() = default;

    /// The frame has premultiplied alpha.
    virtual void add(const QImage& frame) = 0;
    virtual void finish() = 0;
};

/// A sink for one image or an image sequence.
[[nodiscard]] std::unique_ptr<FrameSink> imageSink(const std::filesystem::path& output);

} // namespace lapidary
