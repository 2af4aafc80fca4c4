#include "scene/Quality.h"

#include "core/Unicode.h"
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

namespace lapidary {
namespace {

bool hasGraphicsCard()
{
    if (const auto api = QQuickWindow::graphicsApi(); api != QSGRendererInterface::OpenGL)
        return api != QSGRendererInterface::Null;
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return false;
    return !isSoftwareRenderer(
        QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER))));
}

} // namespace

std::optional<Quality> qualityNamed(std::string_view name)
{
    const auto* found =
        std::ranges::find_if(qualityNames, [&](std::string_view one) { return sameName(one, name); });
    return found == qualityNames.end() ? std::nullopt
                                       : std::optional(static_cast<Quality>(found - qualityNames.begin()));
}

bool isSoftwareRenderer(const QString& renderer)
{
    return std::ranges::any_of(
        std::array{u"llvmpipe", u"softpipe", u"SwiftShader", u"Software", u"Basic Render"},
        [&](QStringView name) { return renderer.contains(name, Qt::CaseInsensitive); });
}

Quality qualityOfMachine()
{
    static const Quality quality = hasGraphicsCard() ? Quality::High : Quality::Low;
    return quality;
}

} // namespace lapidary
