#include "facets/FacetTypes.h"

#include "facets/game/Achievements.h"
#include "facets/game/AimedBlock.h"
#include "facets/game/Diagnostics.h"
#include "facets/game/DialogueFacets.h"
#include "facets/game/EntityComponent.h"
#include "facets/game/EntityRows.h"
#include "facets/game/GameProgress.h"
#include "facets/game/GameVariable.h"
#include "facets/game/Hotbar.h"
#include "facets/game/HotbarSlot.h"
#include "facets/game/HotbarSlots.h"
#include "facets/game/InventorySlots.h"
#include "facets/game/PlayerPlace.h"
#include "facets/game/PlayerSeats.h"
#include "facets/game/PlayerStats.h"
#include "facets/game/PointerFacet.h"
#include "facets/game/Recipes.h"
#include "facets/game/Timelines.h"
#include "facets/game/VariableRows.h"
#include "facets/game/ViewStatus.h"
#include "facets/game/WorldClock.h"
#include "facets/shell/Awards.h"
#include "facets/shell/Devices.h"
#include "facets/shell/Libraries.h"
#include "facets/shell/Navigation.h"
#include "facets/shell/Pickups.h"
#include "facets/shell/Preferences.h"

#include <QMetaClassInfo>

namespace lapidary {
namespace {

QString infoOf(const QMetaObject& meta, const QByteArray& name)
{
    return QString::fromUtf8(meta.classInfo(meta.indexOfClassInfo(name.constData())).value());
}

/// The type without its fields.
FacetType describeType(const QMetaObject& meta, bool isList)
{
    FacetType type{Facet::typeName(meta), infoOf(meta, "description"), isList, {}};
    for (int index = meta.propertyOffset(); index < meta.propertyCount(); ++index) {
        if (meta.property(index).isWritable())
            type.parameters << QLatin1String(meta.property(index).name());
    }
    type.takesPlayer = meta.indexOfProperty("player") >= 0;
    return type;
}

/// `initial` points to a value of `valueType`. It is no template and is never inlined, since there are
/// hundreds of fields.
[[gnu::noinline]] void addField(FacetType& type, const QMetaObject& meta, const char* name,
                                QMetaType valueType, const void* initial)
{
    QString typeName = QString::fromLatin1(valueType.name());
    typeName.replace(QStringLiteral("double"), QStringLiteral("real"))
        .replace(QStringLiteral("QString"), QStringLiteral("string"))
        .replace(QStringLiteral("QVariant"), QStringLiteral("var"));
    type.fields.push_back({QString::fromLatin1(name), typeName, infoOf(meta, QByteArray("field:") + name),
                           valueType == QMetaType::fromType<QVariant>()
                               ? *static_cast<const QVariant*>(initial)
                               : QVariant(valueType, initial)});
}

template <typename Type>
FacetType describe()
{
    FacetType type = describeType(Type::staticMetaObject, std::is_base_of_v<ListFacet, Type>);
    const typename Type::Values initial{};
    Type::Values::forEachField([&]<typename T>(int, const char* name, T Type::Values::*member) {
        addField(type, Type::staticMetaObject, name, QMetaType::fromType<T>(), &(initial.*member));
    });
    return type;
}

template <typename Named>
const Named& findNamed(const std::vector<Named>& all, const QString& name, const std::string& what)
{
    const auto found = std::ranges::find(all, name, &Named::name);
    if (found != all.end())
        return *found;
    std::vector<std::string> names;
    std::ranges::transform(all, std::back_inserter(names),
                           [](const Named& one) { return one.name.toStdString(); });
    throw Error("there is no " + what + " " + inQuotes(name.toStdString()) +
                suggestion(name.toStdString(), names));
}

} // namespace

const std::vector<FacetType>& facetTypes()
{
    static const std::vector types{
        describe<PlayerStats>(),         //
        describe<PlayerPlace>(),         //
        describe<PlayerSeats>(),         //
        describe<facets::Pointer>(),     //
        describe<Hotbar>(),              //
        describe<HotbarSlots>(),         //
        describe<HotbarSlot>(),          //
        describe<InventorySlots>(),      //
        describe<OpenContainer>(),       //
        describe<ContainerSlots>(),      //
        describe<Recipes>(),             //
        describe<Pickups>(),             //
        describe<AimedBlock>(),          //
        describe<WorldClock>(),          //
        describe<ViewStatus>(),          //
        describe<Diagnostics>(),         //
        describe<GameProgress>(),        //
        describe<GameVariable>(),        //
        describe<VariableRows>(),        //
        describe<EntityComponent>(),     //
        describe<EntityRows>(),          //
        describe<TimelineStatus>(),      //
        describe<TimelineElements>(),    //
        describe<DialogueLine>(),        //
        describe<DialogueChoices>(),     //
        describe<AchievementTotals>(),   //
        describe<AchievementList>(),     //
        describe<AchievementDetails>(),  //
        describe<AchievementCriteria>(), //
        describe<AchievementTree>(),     //
        describe<AchievementStyle>(),    //
        describe<AchievementToast>(),    //
        describe<AchievementPin>(),      //
        describe<Route>(),               //
        describe<RouteScreens>(),        //
        describe<Toasts>(),              //
        describe<InputDevice>(),         //
        describe<InputPrompt>(),         //
        describe<InputBindings>(),       //
        describe<SafeMargins>(),         //
        describe<UserSettings>(),        //
        describe<UserLocale>(),          //
        describe<Languages>(),           //
        describe<GameInfo>(),            //
        describe<WorldList>(),           //
        describe<BackupList>(),          //
        describe<GameList>(),            //
        describe<TemplateList>(),        //
        describe<FolderList>(),          //
    };
    return types;
}

const FacetType& facetTypeOf(const QString& key)
{
    return findNamed(facetTypes(), key.section(u'/', 0, 0), "facet");
}

const FacetType::Field& fieldOf(const FacetType& type, const QString& name)
{
    return findNamed(type.fields, name, "field of " + type.name.toStdString() + " called");
}

} // namespace lapidary
