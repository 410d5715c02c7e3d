"""The few kinds of panel and variable that both dashboards are made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from grafana_foundation_sdk.builders import common, dashboard, prometheus, stat, table, timeseries
from grafana_foundation_sdk.builders import xychart as xy
from grafana_foundation_sdk.models import common as look
from grafana_foundation_sdk.models import dashboard as model
from grafana_foundation_sdk.models.prometheus import PromQueryFormat
from grafana_foundation_sdk.models.xychart import SeriesMapping, XYShowMode

from dashboards.promql import PROCESSES, console

DATASOURCE = look.DataSourceRef(type_val="prometheus", uid="${datasource}")
IN_NAMESPACE = 'namespace="$namespace"'
RATIO = "percentunit"

_Panel = TypeVar("_Panel", stat.Panel, table.Panel, timeseries.Panel, xy.Panel)


@dataclass(frozen=True)
class Line:
    query: str
    legend: str
    dashes: tuple[int, int] | None = None


@dataclass(frozen=True)
class Column:
    query: str
    unit: str = RATIO
    missing: str = "no data"
    words: Mapping[int, tuple[str, str]] | None = None
    """A word and a colour to show in place of each value."""


def new_dashboard(title: str, uid: str, description: str, since: str) -> dashboard.Dashboard:
    console_url = (
        dashboard.QueryVariable("console")
        .datasource(DATASOURCE)
        .query(f"query_result({console(IN_NAMESPACE)})")
        .regex('/console_url="([^"]+)"/')
        .refresh(model.VariableRefresh.ON_TIME_RANGE_CHANGED)
        .hide(model.VariableHide.HIDE_VARIABLE)
    )
    siblings = (
        dashboard.DashboardLink("Dashboards")
        .type(model.DashboardLinkType.DASHBOARDS)
        .tags(["refusalwatch"])
    )
    return (
        dashboard.Dashboard(f"refusalwatch / {title}")
        .uid(f"refusalwatch-{uid}")
        .description(description)
        .tags(["refusalwatch"])
        .time(f"now-{since}", "now")
        .refresh("1m")
        .tooltip(model.DashboardCursorSync.CROSSHAIR)
        .link(siblings)
        .link(console_link("Console", "/"))
        .with_variable(
            dashboard.DatasourceVariable("datasource").label("Data source").type("prometheus")
        )
        # One at a time, so that two installations never mix. Outside Kubernetes it is empty.
        .with_variable(_label_values("namespace", PROCESSES))
        .with_variable(console_url)
    )


def _label_values(label: str, series: str) -> dashboard.QueryVariable:
    return (
        dashboard.QueryVariable(label)
        .label(label.capitalize())
        .datasource(DATASOURCE)
        .query(f"label_values({series}, {label})")
        .refresh(model.VariableRefresh.ON_TIME_RANGE_CHANGED)
        .sort(model.VariableSort.ALPHABETICAL_ASC)
    )


def label_filter(label: str, series: str) -> dashboard.QueryVariable:
    everything = model.VariableOption(text="All", value="$__all")
    variable = _label_values(label, series).multi(True).include_all(True)
    return variable.all_value(".*").current(everything)


def console_link(title: str, path: str) -> dashboard.DashboardLink:
    link = dashboard.DashboardLink(title).type(model.DashboardLinkType.LINK)
    return link.url(f"${{console:raw}}{path}").target_blank(True)


def _target(index: int, query: str) -> prometheus.Dataquery:
    return prometheus.Dataquery().ref_id(_ref_id(index)).datasource(DATASOURCE).expr(query)


def _ref_id(index: int) -> str:
    return chr(ord("A") + index)


def _described(panel: _Panel, title: str, description: str) -> _Panel:
    return panel.title(title).description(description).datasource(DATASOURCE).span(12).height(9)


def _settings(values: Mapping[str, Any]) -> list[model.DynamicConfigValue]:
    return [model.DynamicConfigValue(id_val=key, value=value) for key, value in values.items()]


def _legend() -> common.VizLegendOptions:
    return common.VizLegendOptions().show_legend(True).display_mode(look.LegendDisplayMode.LIST)


def _colours(*steps: tuple[float | None, str]) -> dashboard.ThresholdsConfig:
    thresholds = [model.Threshold(value=value, color=colour) for value, colour in steps]
    return dashboard.ThresholdsConfig().mode(model.ThresholdsMode.ABSOLUTE).steps(thresholds)


def trouble_count(title: str, description: str, query: str, missing: str = "no data") -> stat.Panel:
    """A number that should be 0. Missing data is grey, never green."""
    return (
        _described(stat.Panel(), title, description)
        .span(6)
        .height(4)
        .with_target(_target(0, query).instant())
        .unit("none")
        .decimals(0)
        .no_value(missing)
        .thresholds(_colours((None, "text"), (0, "green"), (0.5, "red")))
        .graph_mode(look.BigValueGraphMode.NONE)
        .reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
    )


def over_time(title: str, description: str, unit: str, *lines: Line) -> timeseries.Panel:
    panel = (
        _described(timeseries.Panel(), title, description)
        .unit(unit)
        .min(0)
        .line_width(2)
        .legend(_legend())
        .tooltip(common.VizTooltipOptions().mode(look.TooltipDisplayMode.MULTI))
    )
    for index, line in enumerate(lines):
        panel.with_target(_target(index, line.query).legend_format(line.legend).range())
        if line.dashes:
            style = {"fill": "dash", "dash": line.dashes}
            settings = _settings({"custom.lineStyle": style, "custom.lineWidth": 1})
            panel.override_by_query(_ref_id(index), settings)
    return panel


def _joined(panel: _Panel, columns: Mapping[str, Column]) -> _Panel:
    """Gives the panel one row for each set of labels, and one named column for each query."""
    names = {}
    for index, (name, column) in enumerate(columns.items()):
        panel.with_target(_target(index, column.query).instant().format(PromQueryFormat.TABLE))
        names[f"Value #{_ref_id(index)}" if len(columns) > 1 else "Value"] = name
    tidy = {"excludeByName": {"Time": True}, "renameByName": names}
    return panel.with_transformation(
        model.DataTransformerConfig(id_val="merge", options={})
    ).with_transformation(model.DataTransformerConfig(id_val="organize", options=tidy))


def rows(
    title: str,
    description: str,
    columns: Mapping[str, Column],
    links: Mapping[str, dashboard.DashboardLink],
) -> table.Panel:
    """A table, highest first by its first column. `links` go on the labels that they name."""
    first = common.TableSortByFieldState().display_name(next(iter(columns))).desc(True)
    panel = _joined(_described(table.Panel(), title, description), columns).sort_by([first])
    for name, column in columns.items():
        settings: dict[str, Any] = {"unit": column.unit, "noValue": column.missing}
        if column.words:
            words = {
                str(value): {"text": text, "color": colour}
                for value, (text, colour) in column.words.items()
            }
            settings["mappings"] = [{"type": "value", "options": words}]
            settings["custom.cellOptions"] = {"type": "color-text"}
        panel.override_by_name(name, _settings(settings))
    for label, link in links.items():
        panel.override_by_name(label, _settings({"links": [link.build()]}))
    return panel.thresholds(_colours((None, "text")))


def scatter(
    title: str, description: str, axes: Mapping[str, Column], point_labels: Sequence[str]
) -> xy.Panel:
    x, y = (xy.MatcherConfig().id("byName").options(name) for name in axes)
    series = (
        xy.XYSeriesConfig()
        .x(xy.XychartXYSeriesConfigX().matcher(x))
        .y(xy.XychartXYSeriesConfigY().matcher(y))
    )
    by_point = {"fields": point_labels, "naming": {"asLabels": True}}
    return (
        _joined(_described(xy.Panel(), title, description), axes)
        .with_transformation(
            model.DataTransformerConfig(id_val="partitionByValues", options=by_point)
        )
        .mapping(SeriesMapping.AUTO)
        .series([series])
        .show(XYShowMode.POINTS)
        .point_size(xy.XychartFieldConfigPointSize().fixed(12))
        .unit(RATIO)
        .min(0)
        .legend(_legend())
        .tooltip(common.VizTooltipOptions().mode(look.TooltipDisplayMode.SINGLE))
    )
