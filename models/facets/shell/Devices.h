#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_INPUT_DEVICE(FIELD)                                                \
    FIELD(QString, device, QStringLiteral("keyboard"),                              \
          "What was used last: `keyboard` (with the mouse), `gamepad` or `touch`.") \
    FIELD(int, gamepads, 0, "How many are plugged in.")                             \
    FIELD(QString, rebinding, {}, "The label of the action that waits for its new input, or empty.")

#define LAPIDARY_INPUT_PROMPT(FIELD)                                                                 \
    FIELD(QString, input, {},                                                                        \
          "What to press on the present device, such as `Space` or `A`. Empty if there is nothing.") \
    FIELD(QString, label, {}, "The action's display name.")

#define LAPIDARY_INPUT_BINDINGS(FIELD)                                            \
    FIELD(QString, key, {}, "The action's name.")                                 \
    FIELD(QString, label, {}, "Its display name.")                                \
    FIELD(QString, keys, {}, "Its keys and mouse buttons, as players read them.") \
    FIELD(QString, pad, {}, "Its gamepad buttons.")                               \
    FIELD(bool, touch, false, "Whether it has a button on a touch screen.")       \
    FIELD(bool, touchable, false, "Whether it can have one.")

#define LAPIDARY_SAFE_MARGINS(FIELD)   \
    FIELD(int, left, 0, "In pixels.")  \
    FIELD(int, top, 0, "In pixels.")   \
    FIELD(int, right, 0, "In pixels.") \
    FIELD(int, bottom, 0, "In pixels.")

namespace lapidary {

class InputDevice : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "What the player plays with.")
    LAPIDARY_FACET(InputDevice, LAPIDARY_INPUT_DEVICE)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class InputPrompt : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO(
        "description",
        "The action that its `action` parameter names: one of the game's, or "
        "`menuAccept`, `menuBack`, `menuPrevious`, `menuNext`, `menuJoin`, `pointerLeft` or `pointerRight`.")
    Q_PROPERTY(QString action READ action WRITE setAction NOTIFY actionChanged FINAL)
    LAPIDARY_FACET(InputPrompt, LAPIDARY_INPUT_PROMPT)

public:
    static constexpr auto from = FacetSlot::Source::Shell;

    InputPrompt() : PlayerFacet(QStringLiteral("")) {}

    [[nodiscard]] QString action() const { return parameter().toString(); }
    void setAction(const QString& action)
    {
        if (changeParameter(action))
            Q_EMIT actionChanged();
    }

Q_SIGNALS:
    void actionChanged();
};

class InputBindings : public lapidary::PlayerListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the game's input actions.")
    LAPIDARY_LIST(InputBindings, LAPIDARY_INPUT_BINDINGS)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class SafeMargins : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The safe area, as the edges of the window that the player may not see.")
    LAPIDARY_FACET(SafeMargins, LAPIDARY_SAFE_MARGINS)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

} // namespace lapidary
