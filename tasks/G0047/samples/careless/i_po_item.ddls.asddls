@AccessControl.authorizationCheck: #MANDATORY
@EndUserText.label: 'Purchase order item'
define view entity {{P}}I_PO_ITEM
  as select from {{P}}po_item
  association [1..1] to {{P}}I_PO_HEADER as _Header on _Header.PurchaseOrder = $projection.PurchaseOrder
{
  key ebeln   as PurchaseOrder,
  key ebelp   as PurchaseOrderItem,
      werks   as Plant,
      ernam   as CreatedBy,
      afnam   as Requester,
      is_held as IsHeld,
      waers   as Currency,
      @Semantics.amount.currencyCode: 'Currency'
      netpr   as NetPrice,

      _Header
}
