#pragma once

#include "authoring/screens/QmlIds.h"
#include "designer/Designer.h"
#include "designer/ScreenEditor.h"
#include "e2e/Editing.h"

namespace lapidary::test {

/// The screen designer in a window.
class Designing : public Editing {
protected:
    void design(const std::string& text)
    {
        tiny.write("screens/Hud.qml", text);
        edit(tiny.path, "screens/Hud.qml");
    }

    void choose(const char* field, const char* choice, bool isSearched = false)
    {
        click(field);
        if (isSearched)
            input(QStringLiteral("type ") + QString::fromLatin1(choice).section(u' ', 0, 0));
        click(choice);
    }

    /// Turns the wheel over a view until something with that name can be clicked, and returns its middle.
    /// While a popup is open, only that counts.
    QPoint scrollTo(const char* name, const QPoint& over)
    {
        constexpr int farthest = 40;
        const QPoint at = window().mapToGlobal(over);
        for (int turns = 0; turns < 2 * farthest; ++turns) {
            std::vector all = visibleItems(*window().contentItem());
            if (const auto popup = std::ranges::find_if(all,
                                                        [](const QQuickItem* one) {
                                                            return one->inherits("QQuickPopupItem") &&
                                                                   one->height() > 40;
                                                        });
                popup != all.end())
                all = visibleItems(**popup);
            for (QQuickItem* one : all) {
                if (const QPointF middle = one->mapToScene(one->boundingRect().center());
                    accessibleName(*one) == QString::fromUtf8(name) && isInSight(*one, middle))
                    return middle.toPoint();
            }
            input(QStringLiteral("mousemove %1 %2 click %3")
                      .arg(at.x())
                      .arg(at.y())
                      .arg(turns < farthest ? 5 : 4));
            static_cast<void>(eventually([&] {
                return std::ranges::none_of(visibleItems(*window().contentItem()), [](const QQuickItem* one) {
                    return one->property("moving").toBool();
                });
            }));
        }
        throw std::runtime_error(std::string("nothing scrolls to ") + name);
    }

    static bool isInSight(const QQuickItem& item, const QPointF& point)
    {
        for (const QQuickItem* outer = &item; outer; outer = outer->parentItem()) {
            if (outer->clip() &&
                !outer->mapRectToScene(outer->boundingRect()).adjusted(0, 6, 0, -6).contains(point))
                return false;
        }
        return true;
    }

    /// Clicks a control of the inspector, and then an entry of the list that it opens, with the mouse alone.
    void pick(const char* field, const char* entry = nullptr)
    {
        const auto clickAt = [this](const QPoint& point) {
            const QPoint at = window().mapToGlobal(point);
            input(QStringLiteral("mousemove %1 %2 click 1").arg(at.x()).arg(at.y()));
        };
        const QPoint opener = scrollTo(field, {window().width() - 280, window().height() - 60});
        clickAt(opener);
        if (entry)
            clickAt(scrollTo(entry, opener + QPoint(0, 40)));
    }

    /// Drags a widget from the palette to a pixel of the preview.
    void addWidget(const char* title, double x, double y)
    {
        const QPoint from = window().mapToGlobal(scrollTo(title, {window().width() - 150, 180}));
        input(QStringLiteral("mousemove %1 %2 mousedown 1").arg(from.x()).arg(from.y()));
        hover(onCanvas(x, y));
        input("mouseup 1");
    }

    ScreenEditState& state() { return editor<ScreenEditor>().state(); }
    /// Where the object with an id is in the preview.
    QRectF areaOf(const std::string& id) { return state().areaOf(idsOf(*state().outline).at(id)); }
    Preview& preview() { return *studio->designer().previewSet().previews().front(); }
    std::string source() { return bench().editor()->text(); }

    /// Of a pixel of the preview.
    Vec2 onCanvas(double x, double y)
    {
        const QRectF frame = studio->designer().frameOf(preview());
        return Vec2(frame.x(), frame.y()) +
               Vec2(x, y) * frame.width() / (1.0 * preview().display().size.width());
    }

    /// Waits for an object of that type or name, since the preview follows the text after a delay.
    QObject& made(const char* type)
    {
        QObject* object = nullptr;
        const bool exists = eventually([&] {
            const std::vector all = preview().objects();
            const auto found = std::ranges::find_if(all, [&](const QObject* one) {
                return one->inherits(type) || one->objectName() == QLatin1String(type);
            });
            object = found == all.end() ? nullptr : *found;
            return object != nullptr;
        });
        if (!exists)
            throw std::runtime_error(std::string("the preview has no ") + type);
        return *object;
    }
};

} // namespace lapidary::test
