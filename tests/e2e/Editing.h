#pragma once

#include "app/Quick.h"
#include "core/Files.h"
#include "e2e/ShellFixture.h"
#include "editor/Document.h"
#include "studio/EditorWindow.h"

#include "platform/GameLocation.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace lapidary::test {

/// The editor in a window, driven by events that come from the X server.
class Editing : public ShellFixture {
protected:
    QQuickWindow& window() override
    {
        return studio->playtest() ? studio->playtest()->window() : studio->window();
    }

    /// Opens the editor. Any editor before it is closed without asking.
    void edit(const std::filesystem::path& game, const std::string& file = {})
    {
        studio.reset();
        studio =
            std::make_unique<EditorWindow>(EditorOptions{game, file.empty() ? file : pathText(game / file)});
        await();
    }

    /// Waits until all has loaded, and the window has the focus.
    void await()
    {
        if (!eventually([&] {
                return (studio->playtest() ? studio->playtest()->isLoaded() : studio->isLoaded()) &&
                       window().isActive();
            }))
            throw std::runtime_error("the editor did not settle");
        settle();
    }

    /// Drags with the left button through some points of the canvas.
    void drag(const std::vector<Vec2>& points)
    {
        for (const Vec2& point : points) {
            hover(point);
            if (&point == points.data())
                input("mousedown 1");
        }
        input("mouseup 1");
    }

    /// By default on the canvas.
    void drop(const std::filesystem::path& file, QPoint at = {500, 300})
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(fromPath(file))});
        QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent release(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &release);
    }

    void hover(const Vec2& point)
    {
        const QPoint at = item("canvas").mapToGlobal({point.x, point.y}).toPoint();
        input(QStringLiteral("mousemove %1 %2").arg(at.x()).arg(at.y()));
    }

    /// Replaces the text of a field.
    void fill(const char* field, const QString& text)
    {
        click(field);
        // Pasted, since xdotool drops some of the letters that its keyboard lacks.
        QGuiApplication::clipboard()->setText(text);
        input("key ctrl+a ctrl+v Return");
    }

    Workbench& bench() { return studio->bench(); }
    template <typename Kind>
    Kind& editor()
    {
        return dynamic_cast<Kind&>(*bench().editor());
    }

    std::unique_ptr<EditorWindow> studio;
};

} // namespace lapidary::test
