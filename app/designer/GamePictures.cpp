#include "designer/GamePictures.h"

#include "core/Files.h"
#include "designer/Designer.h"
#include "formats/tiled/JsonVocabulary.h"
#include "platform/GameLocation.h"

#include "authoring/exchange/AssetMaking.h"
#include <QImageReader>

namespace lapidary {

bool isPictureFile(const std::filesystem::path& file)
{
    return isAmong(extensionOf(file), " .png .jpg .jpeg .svg .gif .webp ");
}

std::vector<std::string> picturesOfGame(const std::filesystem::path& folder)
{
    std::vector<std::string> paths;
    for (const std::filesystem::path& file : filesOfGame(folder)) {
        if (isPictureFile(file))
            paths.push_back(relativeText(file, folder));
    }
    std::ranges::stable_partition(paths, [](const std::string& path) {
        return path.starts_with("assets/ui/") || path.starts_with("assets/images/") ||
               path.starts_with("screens/");
    });
    return paths;
}

std::string bringPictureIn(const EditorContext& context, const std::filesystem::path& file)
{
    if (!isPictureFile(file) || !QImageReader(fromPath(file)).canRead())
        throw Error(pathText(file), "is no picture that a screen can show");
    return bringIn(context, file, "picture");
}

std::string pictureSource(const std::string& path)
{
    QString escaped = QString::fromStdString(path);
    escaped.replace(u'%', QLatin1String("%25"))
        .replace(u'#', QLatin1String("%23"))
        .replace(u'?', QLatin1String("%3F"));
    return jsonString("game:/" + escaped.toStdString());
}

FormField pictureField(Designer& designer, const EditorContext& context, std::string label, std::string path,
                       const SetText& set)
{
    FormField field = choiceField(
        std::move(label), std::move(path), designer.pictures(), [&designer, set](const std::string& given) {
            set(pathFromText(given).is_absolute() ? designer.bringIn(pathFromText(given)) : given);
        });
    field.kind = FormField::Kind::Image;
    for (const std::string& choice : field.choices)
        field.pictures.push_back("file:" + pathText(context.folder / pathFromText(choice)));
    return field;
}

void addBorderFields(Fields& form, const std::filesystem::path& file, std::optional<QMargins> borders,
                     const SetText& set)
{
    const QSize pixels = file.empty() ? QSize() : QImageReader(fromPath(file)).size();
    if (pixels.isEmpty())
        return;
    const Vec2 size(pixels.width(), pixels.height());
    const QMargins sides = borders.value_or(QMargins() + std::min(pixels.width(), pixels.height()) / 3);
    const auto write = [set, size](const std::vector<double>& given) {
        if (given[0] + given[2] >= size.x || given[1] + given[3] >= size.y)
            throw Error("the borders must leave a pixel between them");
        std::vector<std::string> texts;
        std::ranges::transform(given, std::back_inserter(texts), plainNumber);
        set('[' + joined(texts, ", ") + ']');
    };
    FormField handles = numbersField(
        "Drag the borders", {0, 0, 0, 0}, {0, 1.001}, [write, size](const std::vector<double>& middle) {
            write({std::round(middle[0] * size.x), std::round(middle[1] * size.y),
                   std::round(std::max(0.0, 1 - middle[2]) * size.x),
                   std::round(std::max(0.0, 1 - middle[3]) * size.y)});
        });
    handles.kind = FormField::Kind::Borders;
    handles.value = "file:" + pathText(file);
    handles.marks = {
        {{Vec2(sides.left(), sides.top()) / size, 1.0 - Vec2(sides.right(), sides.bottom()) / size}, {}}};
    form.push_back(std::move(handles));
    form.push_back(numbersField(
        "borders", {1.0 * sides.left(), 1.0 * sides.top(), 1.0 * sides.right(), 1.0 * sides.bottom()},
        {0, 4096, true}, write, "Left, top, right and bottom, in the picture's pixels."));
}

} // namespace lapidary
