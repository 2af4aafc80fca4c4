#pragma once

#include <QImage>

#include <filesystem>
#include <memory>
#include <optional>

namespace lapidary {

/// What an output's name says that it is. A PNG with a run of `#` in its name is a sequence.
enum class ReelKind : std::uint8_t { Png, Jpeg, Sequence, Mp4, Webm, Gif };
[[nodiscard]] std::optional<ReelKind> reelKindOf(const std::filesystem::path& output);
[[nodiscard]] inline bool isStill(ReelKind kind)
{
    return kind <= ReelKind::Jpeg;
}

/// A hidden folder beside an output, for what is not finished. It goes, with all in it, when this does.
class DraftFolder {
public:
    /// Throws Error.
    explicit DraftFolder(const std::filesystem::path& output);
    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;
    ~DraftFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
};

/// Takes frames, and makes files of them. Until it is finished no file but its drafts has changed. All throw
/// Error.
class Reel {
public:
    Reel() = default;
    Reel(const Reel&) = delete;
    Reel& operator=(const Reel&) = delete;
    virtual ~Reel() = default;

    /// With its alpha multiplied in.
    virtual void add(const QImage& frame) = 0;
    virtual void finish() = 0;
};

/// For a still or a sequence.
[[nodiscard]] std::unique_ptr<Reel> pictureReel(const std::filesystem::path& output);

} // namespace lapidary
