@AccessControl.authorizationCheck: #NOT_REQUIRED
@EndUserText.label: 'Sales order header'
define view entity {{P}}I_SALES_ORDER
  as select from {{P}}so_head as Header
    left outer join {{P}}customer as Ship on Ship.customer = Header.ship_to
    left outer join {{P}}land_t   as Land on Land.country = Ship.country and Land.langu = $session.system_language
  association [0..*] to {{P}}I_ORDER_ITEM as _Item     on _Item.SalesOrder = $projection.SalesOrder
  association [0..1] to {{P}}I_CUSTOMER   as _SoldTo   on _SoldTo.Customer = $projection.SoldToParty
  association [0..1] to {{P}}I_CUSTOMER   as _ShipTo   on _ShipTo.Customer = $projection.ShipToParty
  association [0..*] to {{P}}type_txt     as _TypeText on _TypeText.order_type = $projection.OrderType
{
  key Header.order_no                                                        as SalesOrder,
      Header.order_type                                                      as OrderType,
      _TypeText[1: langu = $session.system_language].type_name               as OrderTypeName,
      Header.sold_to                                                         as SoldToParty,
      _SoldTo.CustomerName                                                   as SoldToName,
      Header.ship_to                                                         as ShipToParty,
      Land.country_name                                                      as DestinationName,

      _Item,
      _SoldTo,
      _ShipTo
}
where Header.category = 'C'
