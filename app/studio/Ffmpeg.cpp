#include "studio/Ffmpeg.h"

#include "core/Files.h"
#include "core/Text.h"
#include "platform/GameLocation.h"

#include <QProcess>
#include <QStandardPaths>

#include <cstring>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

QString program()
{
    return QStandardPaths::findExecutable(QStringLiteral("ffmpeg"));
}

QStringList wordsOf(const std::string& text)
{
    return QString::fromStdString(text).split(u' ', Qt::SkipEmptyParts);
}

/// A file's name for ffmpeg, which cannot be taken for a flag or for another protocol.
QString nameOf(const fs::path& file)
{
    return QStringLiteral("file:") + fromPath(fs::absolute(file));
}

void start(QProcess& process, const QStringList& arguments)
{
    requireFfmpeg();
    process.start(program(), wordsOf("-hide_banner -nostats -loglevel error -xerror -y") + arguments);
    if (!process.waitForStarted())
        throw Error(program().toStdString() + ": cannot be started: " + process.errorString().toStdString());
}

/// Waits for ffmpeg to end, and returns why it has failed, or nothing.
std::string faultOf(QProcess& process)
{
    process.closeWriteChannel();
    process.waitForFinished(-1);
    const QString said =
        QString::fromUtf8(process.readAllStandardError()).trimmed().section(u'\n', 0, 0).trimmed();
    // ffmpeg can fail to write the end of a file and still exit with success.
    if (!said.isEmpty())
        return "ffmpeg says: " + said.toStdString();
    return process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0 ? ""
                                                                                   : "ffmpeg has stopped";
}

class VideoSink : public FrameSink {
public:
    VideoSink(const fs::path& output, QSize size, double fps,
              const std::function<bool(const fs::path&)>& writeSound)
        : m_output(output), m_kind(outputKindOf(output).value_or(OutputKind::Mp4)),
          m_drafts(draftFolderFor(output)), m_draft(m_drafts.path() / ("film" + extensionOf(output)))
    {
        const fs::path sound = m_drafts.path() / "sound";
        const bool hasSound = m_kind != OutputKind::Gif && writeSound(sound);
        start(m_process, videoArguments(m_kind, size, fps, hasSound ? sound : fs::path()) << nameOf(m_draft));
    }
    VideoSink(const VideoSink&) = delete;
    VideoSink& operator=(const VideoSink&) = delete;
    ~VideoSink() override
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    void add(const QImage& frame) override
    {
        // MP4 has no alpha, and shows it over black.
        const QImage pixels = frame.convertToFormat(
            m_kind == OutputKind::Mp4 ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBA8888);
        m_process.write(static_cast<const char*>(static_cast<const void*>(pixels.constBits())),
                        pixels.sizeInBytes());
        // One frame at most waits here, however long the film.
        while (m_process.bytesToWrite() > 0 && m_process.waitForBytesWritten(-1)) {
        }
        if (m_process.state() != QProcess::Running || m_process.bytesToWrite() > 0)
            fail(faultOf(m_process));
    }

    void finish() override
    {
        if (const std::string fault = faultOf(m_process); !fault.empty())
            fail(fault);
        moveIntoPlace(m_draft, m_output);
    }

private:
    [[noreturn]] void fail(const std::string& fault) const
    {
        const QString cause = QString::fromStdString(fault.empty() ? "ffmpeg has stopped" : fault)
                                  .replace(nameOf(m_draft), QStringLiteral("it"));
        throw Error(pathText(m_output), "cannot be written: " + cause.toStdString());
    }

    fs::path m_output;
    OutputKind m_kind;
    Draft m_drafts;
    fs::path m_draft;
    QProcess m_process;
};

} // namespace

void requireFfmpeg()
{
    if (program().isEmpty())
        throw Error("a video needs the program ffmpeg, which is not on the PATH; install it, or export a PNG "
                    "sequence");
}

std::vector<std::int16_t> decodeSound(const fs::path& file, double seconds)
{
    // ffmpeg's own way to stereo would lower a mono sound by 3 dB, which the game does not.
    constexpr auto toStereo = "pan=stereo|FL=FL+FC+0.7*BL+0.7*SL|FR=FR+FC+0.7*BR+0.7*SR";
    QProcess process;
    start(process, wordsOf("-nostdin -format_whitelist wav,ogg,flac,mp3 -i")
                       << nameOf(file)
                       << wordsOf("-t " + numberText(std::ceil(seconds)) + " -af " + toStereo +
                                  " -f s16le -ar " + std::to_string(sampleRate) + " -"));
    if (const std::string fault = faultOf(process); !fault.empty())
        throw Error(pathText(file), "cannot be played: " + fault);
    const QByteArray bytes = process.readAllStandardOutput();
    std::vector<std::int16_t> samples(static_cast<std::size_t>(bytes.size()) / 2);
    std::memcpy(samples.data(), bytes.constData(), 2 * samples.size());
    return samples;
}

QStringList videoArguments(OutputKind kind, QSize size, double fps, const fs::path& sound)
{
    QStringList arguments =
        wordsOf("-f rawvideo -pixel_format rgba -video_size " + std::to_string(size.width()) + 'x' +
                std::to_string(size.height()) + " -framerate " + numberText(fps) + " -i -");
    if (!sound.empty())
        arguments << wordsOf("-f s16le -ac 2 -ar " + std::to_string(sampleRate) + " -i") << nameOf(sound)
                  << wordsOf(kind == OutputKind::Mp4 ? "-c:a aac -b:a 192k" : "-c:a libopus -b:a 128k");
    // A palette for each frame, since one for all would hold them all in memory.
    if (kind == OutputKind::Gif)
        return arguments << wordsOf(
                   "-filter_complex "
                   "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer");
    // H.264 in 4:2:0, which all players take, needs even sides. An odd one repeats its last pixels.
    const std::string evened =
        "pad=ceil(iw/2)*2:ceil(ih/2)*2,fillborders=mode=smear:right=" + std::to_string(size.width() % 2) +
        ":bottom=" + std::to_string(size.height() % 2);
    const bool isEven = size.width() % 2 == 0 && size.height() % 2 == 0;
    arguments << wordsOf(
        "-vf " + (isEven || kind != OutputKind::Mp4 ? "" : "format=gbrap," + evened + ',') +
        "scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709");
    if (kind == OutputKind::Webm)
        return arguments << wordsOf("-c:v libvpx-vp9 -pix_fmt yuva420p -crf 28 -b:v 0 -deadline realtime "
                                    "-cpu-used 5 -row-mt 1");
    return arguments << wordsOf(
               "-c:v libx264 -preset veryfast -crf 18 -movflags +faststart -pix_fmt yuv420p");
}

std::unique_ptr<FrameSink> videoSink(const fs::path& output, QSize size, double fps,
                                     const std::function<bool(const fs::path&)>& writeSound)
{
    return std::make_unique<VideoSink>(output, size, fps, writeSound);
}

} // namespace lapidary
