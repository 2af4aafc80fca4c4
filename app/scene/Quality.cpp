#include "scene/Quality.h"

#include "core/Unicode.h"
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

namespace lapidary {
namespace {

bool hasOpenGlCard()
{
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

bool drawsInSoftware()
{
    static const bool isSoftware =
        QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL && !hasOpenGlCard();
    return isSoftware;
}

Quality qualityOfMachine()
{
    return drawsInSoftware() || QQuickWindow::graphicsApi() == QSGRendererInterface::Null ? Quality::Low
                                                                                          : Quality::High;
}

} // namespace lapidary
