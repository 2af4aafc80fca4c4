#include "studio/FrameSinks.h"

#include "core/Files.h"
#include "core/Text.h"

#include <QBuffer>

#include <cstring>
#include <fstream>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

class ImageSink : public FrameSink {
public:
    explicit ImageSink(const fs::path& output)
        : m_output(output), m_kind(outputKindOf(output).value_or(OutputKind::Png)),
          m_drafts(draftFolderFor(output))
    {
    }

    void add(const QImage& frame) override
    {
        const bool isJpeg = m_kind == OutputKind::Jpeg;
        QImage picture = frame;
        // JPEG has no alpha, so the image is composited over black.
        if (isJpeg)
            picture.reinterpretAsFormat(frame.format() == QImage::Format_RGBA8888_Premultiplied
                                            ? QImage::Format_RGBX8888
                                            : QImage::Format_RGB32);
        QBuffer bytes;
        const std::string name = pathText(m_output.parent_path() / nameOf(m_count));
        if (!picture.save(&bytes, isJpeg ? "JPEG" : "PNG", isJpeg ? 92 : 80))
            throw Error(name, "cannot be written: the picture could not be encoded");
        if (std::error_code ignored; fs::is_directory(m_output.parent_path() / nameOf(m_count), ignored))
            throw Error(name, "cannot be written: it is a folder");
        std::ofstream file(m_drafts.path() / nameOf(m_count++), std::ios::binary);
        file.write(bytes.data().constData(), bytes.size());
        file.close();
        if (!file)
            throw Error(name, "cannot be written: " + std::generic_category().message(errno));
    }

    void finish() override
    {
        for (int frame = 0; frame < m_count; ++frame)
            moveIntoPlace(m_drafts.path() / nameOf(frame), m_output.parent_path() / nameOf(frame));
    }

private:
    [[nodiscard]] fs::path nameOf(int frame) const
    {
        std::string name = pathText(m_output.filename());
        if (m_kind != OutputKind::Sequence)
            return m_output.filename();
        const std::size_t last = name.rfind('#');
        const std::size_t first = name.find_last_not_of('#', last) + 1;
        std::string number = std::to_string(frame);
        number.insert(0, std::max(number.size(), last + 1 - first) - number.size(), '0');
        return pathFromText(name.replace(first, last + 1 - first, number));
    }

    fs::path m_output;
    OutputKind m_kind;
    Draft m_drafts;
    int m_count = 0;
};

} // namespace

std::optional<OutputKind> outputKindOf(const fs::path& output)
{
    static const std::map<std::string, OutputKind> kinds{
        {".png", OutputKind::Png}, {".jpg", OutputKind::Jpeg},  {".jpeg", OutputKind::Jpeg},
        {".mp4", OutputKind::Mp4}, {".webm", OutputKind::Webm}, {".gif", OutputKind::Gif}};
    const auto found = kinds.find(extensionOf(output));
    if (found == kinds.end())
        return {};
    return found->second == OutputKind::Png && pathText(output.filename()).find('#') != std::string::npos
               ? OutputKind::Sequence
               : found->second;
}

Draft draftFolderFor(const fs::path& output)
{
    if (std::error_code ignored; fs::is_directory(output, ignored))
        throw Error(pathText(output), "cannot be written: it is a folder");
    clearLeftovers(fs::absolute(output).parent_path());
    return {output, Draft::Kind::Folder};
}

std::unique_ptr<FrameSink> imageSink(const fs::path& output)
{
    if (outputKindOf(output) == OutputKind::Sequence)
        makeFolder(fs::absolute(output).parent_path());
    return std::make_unique<ImageSink>(output);
}

} // namespace lapidary
